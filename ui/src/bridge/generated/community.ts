// Written from crates/rooms/src/api by its tests.
import { Lane } from '../lane';
import type { Cell, Daily, Level, Setup, Size } from './cohesion';
import type { ItemId, ItemKind } from './library';

export type AccountProfile = { did: string, 
/**
 * The handle, or the DID if no handle checks out both ways.
 */
name: string, 
/**
 * The player must sign in again before publishing.
 */
lapsed: boolean, };

/**
 * All that the UI may know of the account.
 */
export type AccountView = { 
/**
 * Whether this copy can sign in at all.
 */
available: boolean, profile: AccountProfile | null, 
/**
 * The account's server has been sent for, and its answer is not in yet.
 */
waiting: boolean, 
/**
 * Why the last callback signed nobody in.
 */
problem: string | null, };

/**
 * What a request was for.
 */
export type Asked = "refresh" | "form" | "other";

export type BoardActivity = { levels: Array<LevelPlayed>, 
/**
 * When its newest run was made, in milliseconds since 1970.
 */
latest: number, id: SetupId, name: string | null, scenario: RecordRef | null, k: Size, occupied: Array<Cell>, };

export type BoardDirectory = { boards: Array<BoardActivity>, cursor: string | null, };

/**
 * A starting board, and the published scenario that gives it a name.
 */
export type BoardInfo = { id: SetupId, name: string | null, scenario: RecordRef | null, k: Size, occupied: Array<Cell>, };

/**
 * Which standings: `daily`, or else `level` on a `scenario`, a `setup` or the empty board `k`.
 */
export type BoardQuery = { k?: Size, level?: Level, setup?: SetupId, scenario?: RecordUri, daily?: Daily, };

export type Favour = { "type": "fetch", url: string, json: string | null, limit: number, } | { "type": "remember", memory: string, } | { "type": "account", client: OAuthSettings, step: OAuthStep, };

export type FavourOutcome = { "type": "done", "value": string } | { "type": "gone" } | { "type": "failed", "value": string };

export type FavourReport = { outcome: FavourOutcome, 
/**
 * Each request that did not succeed, in order. The OAuth client hides some, and rewords others.
 */
failures: Array<RequestFailure>, };

export type GuestReceipt = { id: string, score: number, 
/**
 * Whether `unranked` is [`Unranked::Copy`].
 */
copy: boolean, 
/**
 * As in [`RankedRun`].
 */
tag: string | null, 
/**
 * As in [`RunDetail`], like the next.
 */
unranked: Unranked | null, notice: string | null, };

/**
 * A run that is on a server under a guest's name.
 */
export type GuestRun = { server: string, 
/**
 * Its id there.
 */
id: string, name: string, tag: string, score: number, 
/**
 * The item that it came from, while this device's library has it.
 */
item: ItemId | null, };

export type LevelPlayed = { level: Level, players: number, };

export type OAuthSettings = { 
/**
 * As JSON.
 */
metadata: string, plc: string, allowHttp: boolean, };

export type OAuthStep = { "type": "authorize", login: string, handle: string | null, } | { "type": "redeem", query: string, } | { "type": "call", did: string, procedure: string, input: string, } | { "type": "revoke", did: string, };

/**
 * A run on its player's page.
 */
export type PlayedRun = { 
/**
 * The name of a published scenario with its starting board.
 */
scenario_name: string | null, unranked: Unranked | null, id: string, 
/**
 * A guest's name, or an account's handle, or its DID if it has no valid handle.
 */
name: string, did: string | null, guest: boolean, 
/**
 * Tells apart guests of one name. Only a guest with a key has one.
 */
tag: string | null, score: number, ms: number, faces: number, pieces: number, k: Size, setup: SetupId, 
/**
 * The starting level.
 */
level: Level, seed: number, 
/**
 * Milliseconds since 1970.
 */
created: number, };

export type PlayerProfile = { did: string, name: string, scenarios: Array<PublishedScenario>, runs: Array<PlayedRun>, cursor: string | null, };

export type Publication = { work: PublishedWork, 
/**
 * The item that it came from, while this device's library has it.
 */
item: ItemId | null, 
/**
 * That scenario has another name in the library than in public.
 */
renamed: boolean, uri: RecordUri, cid: string, };

export type PublishedScenario = { uri: RecordUri, cid: string, name: string, did: string, author: string, created: number, k: Size, occupied: Array<Cell>, };

export type PublishedWork = { "kind": "scenario", name: string, setup: Setup, } | { "kind": "run", id: string, score: number, };

/**
 * Something that the player has confirmed, with the name that the confirmation showed.
 * A run's scenario is published with it if that is named.
 */
export type Publishing = { "type": "scenario", id: ItemId, name: string, } | { "type": "run", id: ItemId, scenarioName: string | null, } | { "type": "withdraw", uri: RecordUri, };

/**
 * A run with the result that replaying it gave.
 */
export type RankedRun = { id: string, 
/**
 * A guest's name, or an account's handle, or its DID if it has no valid handle.
 */
name: string, did: string | null, guest: boolean, 
/**
 * Tells apart guests of one name. Only a guest with a key has one.
 */
tag: string | null, score: number, ms: number, faces: number, pieces: number, k: Size, setup: SetupId, 
/**
 * The starting level.
 */
level: Level, seed: number, 
/**
 * Milliseconds since 1970.
 */
created: number, };

/**
 * One version of a record.
 */
export type RecordRef = { uri: RecordUri, cid: string, };

/**
 * The address of one record. It names the account by DID, so it outlasts a change of handle.
 */
export type RecordUri = string;

export type RequestFailure = { url: string, asked: Asked, cause: RequestFailureCause, };

export type RequestFailureCause = { "type": "unanswered" } | { "type": "tooLarge" } | { "type": "refused", status: number, headers: { [key in string]: string }, body: string, };

export type RunDetail = { board: BoardInfo, unranked: Unranked | null, 
/**
 * Says why it has no row, or is not in its daily challenge.
 */
notice: string | null, id: string, 
/**
 * A guest's name, or an account's handle, or its DID if it has no valid handle.
 */
name: string, did: string | null, guest: boolean, 
/**
 * Tells apart guests of one name. Only a guest with a key has one.
 */
tag: string | null, score: number, ms: number, faces: number, pieces: number, k: Size, setup: SetupId, 
/**
 * The starting level.
 */
level: Level, seed: number, 
/**
 * Milliseconds since 1970.
 */
created: number, };

export type ScenarioList = { scenarios: Array<PublishedScenario>, cursor: string | null, };

/**
 * Names a starting board: `k4` for an empty one, and otherwise a digest of its cells.
 */
export type SetupId = string;

/**
 * A page of a list, and where it came from.
 */
export type Sourced<T> = { 
/**
 * Why these are only this device's results, if they are.
 */
local: string | null, } & T;

export type Standings = { board: BoardInfo, level: Level, daily: Daily | null, runs: Array<StandingsRow>, cursor: string | null, };

export type StandingsRow = { rank: number, 
/**
 * On a daily challenge: only its record's own date says that it came in time.
 */
date_unproved: boolean, id: string, 
/**
 * A guest's name, or an account's handle, or its DID if it has no valid handle.
 */
name: string, did: string | null, guest: boolean, 
/**
 * Tells apart guests of one name. Only a guest with a key has one.
 */
tag: string | null, score: number, ms: number, faces: number, pieces: number, k: Size, setup: SetupId, 
/**
 * The starting level.
 */
level: Level, seed: number, 
/**
 * Milliseconds since 1970.
 */
created: number, };

/**
 * Why a run that obeys the rules has no row.
 */
export type Unranked = "empty" | "copy" | "planner";

const lane = new Lane();

export const readAccount = (): Promise<AccountView> => lane.alongside('ReadAccount', {  });
/** Answers once the browser is open. How it ends shows in the account. */
export const signIn = (login: string): Promise<void> => lane.alongside('SignIn', { login });
export const cancelSignIn = (): Promise<void> => lane.alongside('CancelSignIn', {  });
/** False if the account's server could not be told. */
export const signOut = (): Promise<boolean> => lane.alongside('SignOut', {  });
export const publish = (did: string, what: Publishing): Promise<void> => lane.alongside('Publish', { did, what });
/** Finishes what was waiting for a sign-in, and says what that was. */
export const resumePublishing = (): Promise<Publishing | null> => lane.alongside('ResumePublishing', {  });
/** Tells servers what the account has published, and hands it its guest's rows. */
export const announce = (): Promise<void> => lane.alongside('Announce', {  });
/** A scenario's name, if it is still in the library and still private. */
export const privateScenario = (id: ItemId): Promise<string | null> => lane.alongside('PrivateScenario', { id });
export const listPublications = (): Promise<Array<Publication>> => lane.alongside('ListPublications', {  });
export const refreshPublications = (): Promise<void> => lane.alongside('RefreshPublications', {  });
/** The server that this setting would mean, if any. */
export const serverFor = (chosen: string): Promise<string | null> => lane.alongside('ServerFor', { chosen });
/** Fails unless a leaderboard server answers there. */
export const checkServer = (chosen: string): Promise<void> => lane.alongside('CheckServer', { chosen });
/** Where someone else can open `turnery://{link}`: in a browser, if that is possible. */
export const shareLink = (link: string): Promise<string> => lane.alongside('ShareLink', { link });
export const postAsGuest = (id: ItemId, name: string): Promise<GuestReceipt> => lane.alongside('PostAsGuest', { id, name });
export const listGuestRuns = (): Promise<Array<GuestRun>> => lane.alongside('ListGuestRuns', {  });
export const withdrawGuestRun = (id: string): Promise<void> => lane.alongside('WithdrawGuestRun', { id });
export const getDirectory = (cursor: string | null): Promise<Sourced<BoardDirectory>> => lane.alongside('GetDirectory', { cursor });
export const getStandings = (query: BoardQuery, cursor: string | null): Promise<Sourced<Standings>> => lane.alongside('GetStandings', { query, cursor });
/** This device's own, to show while the server is slow. */
export const getDirectoryMeanwhile = (): Promise<Sourced<BoardDirectory>> => lane.alongside('GetDirectoryMeanwhile', {  });
export const getStandingsMeanwhile = (query: BoardQuery): Promise<Sourced<Standings>> => lane.alongside('GetStandingsMeanwhile', { query });
export const boardOf = (kind: ItemKind, id: ItemId): Promise<SetupId> => lane.alongside('BoardOf', { kind, id });
export const getScenarios = (search: string, cursor: string | null): Promise<ScenarioList> => lane.alongside('GetScenarios', { search, cursor });
export const getScenario = (uri: RecordUri): Promise<PublishedScenario> => lane.alongside('GetScenario', { uri });
/** Keeping the same one again adds nothing. */
export const keepCopy = (name: string, setup: Setup, source: RecordRef | null): Promise<ItemId> => lane.alongside('KeepCopy', { name, setup, source });
export const getPlayer = (did: string, cursor: string | null): Promise<PlayerProfile> => lane.alongside('GetPlayer', { did, cursor });
/** A run, and its replay file. */
export const getRun = (id: string): Promise<[RunDetail, string]> => lane.alongside('GetRun', { id });
