import type { BookcaseEdit } from '../bridge/generated/bookcase';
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
  if (action === 'undo' || action === 'redo') planner.retrace(action);
  else if (action === 'up' || action === 'down') {
    planner.chooseShelf({ type: 'moveSelection', up: action === 'up' });
  } else planner.edit(editFor(action, planner.style.selection.unit));
}

function editFor(
  action: Exclude<(typeof keymap.actions)[number], 'up' | 'down' | 'undo' | 'redo'>,
  unit: number,
): BookcaseEdit {
  switch (action) {
    case 'turn':
    case 'turnBack':
      return { type: 'turn', clockwise: action === 'turn' };
    case 'deselect':
      return { type: 'select', unit, shelf: null };
    default:
      return { type: 'face', direction: action };
  }
}
