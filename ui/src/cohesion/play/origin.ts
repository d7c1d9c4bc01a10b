import type { Standing, TimedStatus } from '../../bridge/generated/cohesion';
import { quoted } from '../../shell/format';
import { formatDaily, formatDailyWithYear, today } from '../daily';

export function gameTitle({ origin, clock }: TimedStatus): string {
  if (origin.type === 'daily') {
    return origin.date === today()
      ? `Daily challenge, ${formatDaily(origin.date)}`
      : `Past daily challenge, ${formatDailyWithYear(origin.date)}`;
  }
  if ('name' in origin) return quoted(origin.name);
  return clock ? 'Timed run' : 'Practice';
}

/** All that it takes to play the same game again. */
export const gameSetup = (k: number, { startingLevel, seed }: Standing): string =>
  `k = ${k} · from level ${startingLevel} · seed ${seed}`;
