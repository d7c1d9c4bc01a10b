import { overlays } from '../overlays.svelte';
import { Echoes } from './echoes';
import { isSameTarget, swallow, targetOf, type Target } from './target';

/** Other keys mean the same wherever the focus is, or type. */
const PRESSING = ['Enter', 'NumpadEnter', 'Space', 'Escape'];

interface Press extends Target {
  code: string;
  isInOverlay: boolean;
}

/** Escape closes a dialog or a menu. Elsewhere it toggles, as between pause and play. */
const isDisplaced = (first: Press, second: Press): boolean =>
  first.code === second.code &&
  (first.code !== 'Escape' || first.isInOverlay) &&
  !isSameTarget(first, second);

const echoed = new WeakSet<KeyboardEvent>();

/** For an action that presses like Space, but can be bound to any key. */
export const isKeyEcho = (event: KeyboardEvent): boolean => echoed.has(event);

/** Keeps a doubled or held Enter, Space or Escape from pressing whatever has taken the focus. */
export function guardKeys(): void {
  const echoes = new Echoes(isDisplaced);
  /** Keys that went down unheard, and so must come up unheard: Space presses a button then. */
  const swallowed = new Set<string>();

  function down(event: KeyboardEvent): void {
    const { code, repeat, target, timeStamp } = event;
    if (!repeat) swallowed.delete(code);
    const press = { ...targetOf(target), code, isInOverlay: overlays.isOpen };
    if (!echoes.down(press, timeStamp, repeat)) return;
    echoed.add(event);
    if (!PRESSING.includes(code)) return;
    if (!repeat) swallowed.add(code);
    swallow(event);
  }

  function up(event: KeyboardEvent): void {
    echoes.up(event.timeStamp);
    if (swallowed.delete(event.code)) swallow(event);
  }

  window.addEventListener('keydown', down, true);
  window.addEventListener('keyup', up, true);
}
