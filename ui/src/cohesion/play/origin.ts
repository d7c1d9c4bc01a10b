import type { Standing } from '../../bridge/generated/cohesion';

/** All that it takes to play the same game again. */
export const gameSetup = (k: number, { startingLevel, seed }: Standing): string =>
  `k = ${k} · from level ${startingLevel} · seed ${seed}`;
