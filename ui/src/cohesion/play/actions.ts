import type { PadButton, PadControls } from '../../shell/gamepad';
import { isKeyEcho } from '../../shell/presses/keys';
import { toggleProjection } from '../board/steering.svelte';
import { keymap, type KeyAction } from '../keys';
import { askForHint } from './hint';
import type { Table } from './table.svelte';

const ZOOM_STEP = 1.2;
/** Holding any other key does not repeat it. */
const REPEATING: KeyAction[] = ['up', 'down', 'left', 'right', 'zoomIn', 'zoomOut', 'undo', 'redo'];

/** Does what a key or a gamepad's button asks for. */
function perform(action: KeyAction, table: Table): void {
  const phase = table.status?.phase;
  const steering = phase === 'paused' ? null : table.steering;
  switch (action) {
    case 'place':
      return phase === 'ready' || phase === 'paused' ? table.send({ type: 'play' }) : table.place();
    case 'pause':
      return table.send({ type: phase === 'paused' ? 'play' : 'pause' });
    case 'rotate':
    case 'rotateBack':
      return table.send({ type: 'rotate', clockwise: action === 'rotate' });
    case 'flip':
    case 'undo':
    case 'redo':
      return table.send({ type: action });
    case 'triamond':
    case 'diamond':
    case 'moniamond':
      return table.send({ type: 'take', shape: action });
    case 'hint':
      return void askForHint(table);
    case 'again':
      // A result has its own next thing to do.
      return phase !== 'over' && table.timed?.shortMode && !table.timed.race
        ? table.tryAgain()
        : undefined;
    case 'view':
      return toggleProjection();
    case 'recenter':
      return steering?.recenter();
    case 'zoomIn':
    case 'zoomOut':
      return steering?.zoom(action === 'zoomIn' ? ZOOM_STEP : 1 / ZOOM_STEP);
    default:
      return steering?.step(action);
  }
}

/** True if the key was the game's. */
export function handleKey(event: KeyboardEvent, table: Table): boolean {
  const action = keymap.actionFor(event);
  const isOnButton = event.target instanceof HTMLButtonElement;
  if (!action || (isOnButton && ['Space', 'Enter'].includes(event.code))) return false;
  event.preventDefault();
  if (action === 'place' && isKeyEcho(event)) return true;
  if (!event.repeat || REPEATING.includes(action)) perform(action, table);
  return true;
}

const PAD: Record<PadButton, KeyAction> = {
  a: 'place',
  b: 'rotate',
  x: 'rotateBack',
  y: 'flip',
  leftBumper: 'triamond',
  rightBumper: 'diamond',
  rightTrigger: 'moniamond',
  leftTrigger: 'view',
  select: 'hint',
  start: 'pause',
  leftStick: 'recenter',
  rightStick: 'recenter',
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
};
const STICK_PIXELS_PER_SECOND = 520;

/** The left stick glides the aim, and the right one zooms. */
export function gamepadControls(table: Table, canPause: boolean): PadControls {
  let isGliding = false;
  return {
    lendsOnStart: !canPause,
    press: (button) => perform(PAD[button], table),
    sticks([x, y], [, zoom], seconds) {
      const reach = -STICK_PIXELS_PER_SECOND * seconds * Math.hypot(x, y);
      if (reach && !isGliding) table.steering?.bringAimToCentre(0);
      isGliding = reach !== 0;
      if (isGliding) table.steering?.drag({ x: x * reach, y: y * reach }, true);
      if (zoom) table.steering?.zoom(Math.exp(-zoom * seconds));
    },
  };
}
