import { preferences } from '../shell/preferences.svelte';
import { FACES, type Face } from './faces';

/** Every colour has a plain name, so that a lesson can speak of it. */
export const INKS = {
  white: '#f7f7f2',
  yellow: '#ffd60a',
  orange: '#ff8412',
  red: '#e5222e',
  green: '#12b857',
  blue: '#1769ee',
  turquoise: '#4fdbea',
  purple: '#9a4be8',
  pink: '#ff92c8',
  brown: '#94592a',
  grey: '#5d6270',
} as const;

export type Ink = keyof typeof INKS;

/** For U R F D L B. */
export const STANDARD: readonly Ink[] = ['white', 'red', 'green', 'yellow', 'orange', 'blue'];

/** No two of these differ only in red and green, and they differ in lightness too. */
export const COLOUR_BLIND: readonly Ink[] = ['white', 'red', 'turquoise', 'yellow', 'grey', 'blue'];

export function scheme(): readonly Ink[] {
  const chosen = preferences.current.cubeColours;
  const known = new Set(chosen.filter((name): name is Ink => Object.hasOwn(INKS, name)));
  return known.size === 6 && chosen.length === 6 ? [...known] : STANDARD;
}

export const inkOf = (face: Face): Ink => scheme()[FACES.indexOf(face)] ?? 'grey';

export const fillOf = (face: Face): string => INKS[inkOf(face)];

const STANDARD_NAME = new RegExp(`\\b(${STANDARD.join('|')})\\b`, 'g');

/** Rust's sentences name the standard colours. This gives them the player's. */
export const recoloured = (sentence: string): string =>
  sentence.replace(STANDARD_NAME, (name) => scheme()[STANDARD.indexOf(name as Ink)] ?? name);
