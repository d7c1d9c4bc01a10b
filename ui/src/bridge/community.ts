import { call, hear } from './call';
import type { AccountView } from './types/AccountView';
import type { BoardDirectory } from './types/BoardDirectory';
import type { BoardQuery } from './types/BoardQuery';
import type { GuestReceipt } from './types/GuestReceipt';
import type { GuestRun } from './types/GuestRun';
import type { ItemId } from './types/ItemId';
import type { ItemKind } from './types/ItemKind';
import type { PlayerProfile } from './types/PlayerProfile';
import type { Publication } from './types/Publication';
import type { PublishedScenario } from './types/PublishedScenario';
import type { Publishing } from './types/Publishing';
import type { RunDetail } from './types/RunDetail';
import type { ScenarioList } from './types/ScenarioList';
import type { SetupId } from './types/SetupId';
import type { Sourced } from './types/Sourced';
import type { Standings } from './types/Standings';

export type Cursor = string | null;

/** Reports the account, now and whenever it changes. */
export function onAccount(handle: (view: AccountView) => void): void {
  const report = async (): Promise<void> => handle(await call('community_account'));
  void hear('account', () => void report()).then(report);
}

/** Resolves once the browser is open. How it ends shows in the account. */
export const signIn = (login: string): Promise<void> => call('community_sign_in', { login });

export const cancelSignIn = (): Promise<void> => call('community_cancel_sign_in');

/** False if the account's server could not be told. */
export const signOut = (): Promise<boolean> => call('community_sign_out');

export const publish = (did: string, what: Publishing): Promise<void> =>
  call('community_publish', { did, what });

/** A scenario's name, if it is still in the library and still private. */
export const privateScenario = (id: ItemId): Promise<string | null> =>
  call('community_private_scenario', { id });

/** Tells leaderboard servers what the account has published, and hands it its guest's rows. */
export const announce = (): Promise<void> => call('community_announce');

/** Finishes what was waiting for a sign-in, and says what that was. */
export const resumePublishing = (): Promise<Publishing | null> => call('community_resume');

export const listPublications = (): Promise<Publication[]> => call('community_publications');

export const refreshPublications = (): Promise<void> => call('community_refresh_publications');

/** The server that this setting would mean, if any. */
export const serverFor = (chosen: string): Promise<string | null> =>
  call('community_server', { chosen });

/** Fails unless a leaderboard server answers there. */
export const checkServer = (chosen: string): Promise<void> =>
  call('community_check_server', { chosen });

export const listGuestRuns = (): Promise<GuestRun[]> => call('community_guest_runs');

export const withdrawGuestRun = (id: string): Promise<void> =>
  call('community_withdraw_guest_run', { id });

export const postAsGuest = (id: ItemId, name: string): Promise<GuestReceipt> =>
  call('community_post', { id, name });

export const getDirectory = (cursor: Cursor): Promise<Sourced<BoardDirectory>> =>
  call('community_directory', { cursor });

export const getStandings = (query: BoardQuery, cursor: Cursor): Promise<Sourced<Standings>> =>
  call('community_standings', { query, cursor });

/** This device's own, to show while the server is slow. */
export const getDirectoryMeanwhile = (): Promise<Sourced<BoardDirectory>> =>
  call('community_directory_meanwhile');

export const getStandingsMeanwhile = (query: BoardQuery): Promise<Sourced<Standings>> =>
  call('community_standings_meanwhile', { query });

export const boardOf = (kind: ItemKind, id: ItemId): Promise<SetupId> =>
  call('community_board_of', { kind, id });

export const getScenarios = (search: string, cursor: Cursor): Promise<ScenarioList> =>
  call('community_scenarios', { search, cursor });

export const getScenario = (uri: string): Promise<PublishedScenario> =>
  call('community_scenario', { uri });

export type Playable = Pick<PublishedScenario, 'uri' | 'cid' | 'name' | 'k' | 'occupied'>;

/** Keeping the same one again adds nothing. */
export const keepCopy = ({ uri, cid, name, k, occupied }: Playable): Promise<ItemId> =>
  call('community_keep_copy', { name, setup: { k, occupied }, source: { uri, cid } });

export const getPlayer = (did: string, cursor: Cursor): Promise<PlayerProfile> =>
  call('community_player', { did, cursor });

/** A run, and its replay file. */
export const getRun = (id: string): Promise<[RunDetail, string]> => call('community_run', { id });
