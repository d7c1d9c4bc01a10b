// The page's part in being online, which the worker calls on.
import type { Favour } from '../../generated/community';
import { call } from '../rust';
import { arrival, leaveFor } from './arrival';
import { doFavour } from './favours';

export const online = {
  arrival,

  run: async (favour: string): Promise<string> =>
    JSON.stringify(await doFavour(JSON.parse(favour) as Favour)),

  /** If anything is still unsaved, the browser asks before it leaves. */
  async browse(address: string): Promise<void> {
    await call((rust) => rust.settle()).catch(() => null);
    leaveFor(address);
  },
};

export type Online = typeof online;
