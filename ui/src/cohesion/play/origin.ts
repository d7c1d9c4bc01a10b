import type { Standing } from '../../bridge/generated/cohesion';

const SIZES = { Tiny: 1, Small: 3, Standard: 4, Large: 8 };

export const sizeName = (k: number): string =>
  Object.entries(SIZES).find(([, largest]) => k <= largest)?.[0] ?? 'Huge';

/** All that it takes to play the same game again. */
export const gameSetup = (k: number, { startingLevel, seed }: Standing): string =>
  `${sizeName(k)} board, k = ${k} · from level ${startingLevel} · seed ${seed}`;
