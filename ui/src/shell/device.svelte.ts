import { MediaQuery } from 'svelte/reactivity';
import { preferences } from './preferences.svelte';

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');
const systemReducesMotion = new MediaQuery('prefers-reduced-motion: reduce');
const coarsePointer = new MediaQuery('pointer: coarse');

/** What the system and the player's settings together ask of the UI. */
export const device = {
  hasGpu: true,
  version: '',

  get isDark(): boolean {
    const { theme = 'system' } = preferences.current;
    return theme === 'system' ? systemIsDark.current : theme === 'dark';
  },

  get reducesMotion(): boolean {
    return preferences.current.reduceMotion || systemReducesMotion.current;
  },

  get isTouchFirst(): boolean {
    return coarsePointer.current;
  },
};

/** How long an animation should take: no time at all with reduced motion. */
export const motion = (durationMs: number): number => (device.reducesMotion ? 0 : durationMs);
