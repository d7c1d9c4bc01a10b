// The page's part in being online, which the worker calls on.
import type { Errand } from '../../generated/community';
import { call } from '../rust';
import { arrival, leaveFor } from './arrival';
import { runErrand } from './errands';

export const online = {
  arrival,

  run: async (errand: string): Promise<string> =>
    JSON.stringify(await runErrand(JSON.parse(errand) as Errand)),

  /** If anything is still unsaved, the browser asks before it leaves. */
  async browse(address: string): Promise<void> {
    await call((rust) => rust.settle()).catch(() => null);
    leaveFor(address);
  },
};

export type Online = typeof online;
