import type { Daily } from '../../bridge/types/Daily';
import type { Standing } from '../../bridge/types/Standing';
import type { TimedStatus } from '../../bridge/types/TimedStatus';
import { quoted } from '../../shell/format';

const DAY = { day: 'numeric', month: 'long', timeZone: 'UTC' } as const;

export function formatDaily(date: Daily): string {
  const day = Date.UTC(Math.floor(date / 10_000), (Math.floor(date / 100) % 100) - 1, date % 100);
  return new Date(day).toLocaleDateString(undefined, DAY);
}

export function gameTitle({ origin, clock }: TimedStatus): string {
  if (origin.type === 'daily') return `Daily challenge, ${formatDaily(origin.date)}`;
  if ('name' in origin) return quoted(origin.name);
  return clock ? 'Timed run' : 'Practice';
}

/** All that it takes to play the same game again. */
export const gameSetup = (k: number, { startingLevel, seed }: Standing): string =>
  `k = ${k} · from level ${startingLevel} · seed ${seed}`;
