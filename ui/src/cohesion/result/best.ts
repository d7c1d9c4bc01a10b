import type { Progress, RunSummary, Standing } from '../../bridge/generated/cohesion';
import type { Item } from '../../bridge/generated/library';

/** The player's best among the runs that are like this one. */
export function bestFor(
  { modes, bests }: Progress,
  k: number,
  { limit, shortMode, startingLevel }: Standing,
): Item<RunSummary> | undefined {
  if (limit) return modes.find(({ mode }) => mode === shortMode)?.bests[0];
  return bests.find(({ summary }) => summary.k === k && summary.startingLevel === startingLevel);
}
