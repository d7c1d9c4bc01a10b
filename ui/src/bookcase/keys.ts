import { Keymap } from '../shell/keymap';
import type { Planner } from './planner.svelte';

export const keymap = new Keymap(
  'bookcase',
  {
    up: { label: 'Select the shelf above', keys: ['ArrowUp'] },
    down: { label: 'Select the shelf below', keys: ['ArrowDown'] },
    turn: { label: 'Turn the shelf', keys: ['ArrowRight'] },
    turnBack: { label: 'Turn the shelf the other way', keys: ['ArrowLeft'] },
    front: { label: 'Point it Front', keys: ['KeyF'] },
    left: { label: 'Point it Left', keys: ['KeyL'] },
    back: { label: 'Point it Back', keys: ['KeyB'] },
    right: { label: 'Point it Right', keys: ['KeyR'] },
    deselect: { label: 'Select no shelf', keys: ['Escape'] },
    undo: { label: 'Undo', keys: ['Ctrl+KeyZ'] },
    redo: { label: 'Redo', keys: ['Ctrl+Shift+KeyZ', 'Ctrl+KeyY'] },
  },
  'meaning',
);

/** Undo and redo work on every tab, and the other keys on the Style tab alone. */
export function pressKey(planner: Planner, event: KeyboardEvent): void {
  const action = keymap.actionFor(event);
  if (!action || (planner.tab !== 'style' && action !== 'undo' && action !== 'redo')) return;
  event.preventDefault();
  switch (action) {
    case 'undo':
    case 'redo':
      return planner.retrace(action);
    case 'up':
    case 'down':
      return planner.chooseShelf({ type: 'moveSelection', up: action === 'up' });
    case 'turn':
    case 'turnBack':
      return planner.edit({ type: 'turn', clockwise: action === 'turn' });
    case 'deselect':
      return planner.edit({ type: 'select', unit: planner.style.selection.unit, shelf: null });
    default:
      return planner.edit({ type: 'face', direction: action });
  }
}
