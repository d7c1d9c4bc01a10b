import { serverFor } from '../bridge/generated/community';
import { preferences } from '../shell/preferences.svelte';

/** The address of the leaderboard server, if there is one. It makes no request. */
export const currentServer = (): Promise<string | null> =>
  serverFor(preferences.current.server).catch(() => null);
