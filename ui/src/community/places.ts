// The ways from one online page to another.
import type { BoardQuery } from '../bridge/generated/community';
import { navigation, type Place } from '../shell/navigation.svelte';

export function standingsOf(query: BoardQuery): Place {
  const board = JSON.stringify(query);
  return ['leaderboards', board === '{}' ? {} : { board }];
}

export const showStandings = (query: BoardQuery): void => navigation.go(...standingsOf(query));

/** Moves to a neighbouring board without leaving the page. */
export const turnStandings = (query: BoardQuery): void =>
  navigation.replace('leaderboards', { board: JSON.stringify(query) });

/** The standings that the Leaderboards page was sent to, if any. */
export const wantedBoard = (): BoardQuery | null =>
  JSON.parse(navigation.params.board ?? 'null') as BoardQuery | null;

export const showScenario = (uri: string): void => navigation.go('scenarios', { uri });

export const showPlayer = (did: string): void => navigation.go('player', { did });

export const showRun = (id: string): void => navigation.go('run', { id });

/** Whether a link asked this page to go straight on. It is true once, so that Back can rest here. */
export function takeOnward(): boolean {
  const { onward, ...params } = navigation.params;
  if (onward) navigation.replace(navigation.page, params);
  return Boolean(onward);
}
