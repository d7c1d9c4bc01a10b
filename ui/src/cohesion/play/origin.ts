import type { TimedStatus } from '../../bridge/types/TimedStatus';
import { quoted } from '../../shell/format';

export function gameTitle({ origin, clock }: TimedStatus): string {
  if (origin.type === 'daily') return 'Daily challenge';
  if (origin.type === 'scenario') return quoted(origin.name);
  return clock ? 'Timed run' : 'Practice';
}

/** All that it takes to play the same game again. */
export const gameSetup = (k: number, { startingLevel, seed }: TimedStatus): string =>
  `k = ${k} · from level ${startingLevel} · seed ${seed}`;
