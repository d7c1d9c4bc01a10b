import ArrowDown from '@lucide/svelte/icons/arrow-down';
import ArrowLeft from '@lucide/svelte/icons/arrow-left';
import ArrowRight from '@lucide/svelte/icons/arrow-right';
import ArrowUp from '@lucide/svelte/icons/arrow-up';
import type { BookcaseDirection } from '../bridge/generated/bookcase';
import type { Icon } from '../shell/icon';

/** `step` is on a plan, where the wall is at the top. */
export const DIRECTIONS: Record<
  BookcaseDirection,
  { name: string; icon: Icon; step: [number, number] }
> = {
  front: { name: 'Front', icon: ArrowDown, step: [0, 1] },
  left: { name: 'Left', icon: ArrowLeft, step: [-1, 0] },
  back: { name: 'Back', icon: ArrowUp, step: [0, -1] },
  right: { name: 'Right', icon: ArrowRight, step: [1, 0] },
};

export const ALL_DIRECTIONS = Object.keys(DIRECTIONS) as BookcaseDirection[];
