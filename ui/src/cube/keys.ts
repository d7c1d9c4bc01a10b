import { Keymap, type Binding } from '../shell/keymap';
import { printed } from './faces';

/** csTimer's layout, in which the fingers move as they would on a cube. */
const TURN_KEYS = {
  R: 'KeyI',
  "R'": 'KeyK',
  L: 'KeyD',
  "L'": 'KeyE',
  U: 'KeyJ',
  "U'": 'KeyF',
  D: 'KeyS',
  "D'": 'KeyL',
  F: 'KeyH',
  "F'": 'KeyG',
  B: 'KeyW',
  "B'": 'KeyO',
  r: 'KeyU',
  "r'": 'KeyM',
  l: 'KeyV',
  "l'": 'KeyR',
  u: 'Comma',
  "u'": 'KeyC',
  d: 'KeyZ',
  "d'": 'Slash',
  M: 'Digit5 Digit6',
  "M'": 'KeyX Period',
  E: 'Digit2',
  "E'": 'Digit9',
  S: 'Digit0',
  "S'": 'Digit1',
  x: 'KeyT KeyY',
  "x'": 'KeyB KeyN',
  y: 'Semicolon',
  "y'": 'KeyA',
  z: 'KeyP',
  "z'": 'KeyQ',
};

export type TurnName = keyof typeof TURN_KEYS;

const turns = Object.fromEntries<Binding>(
  Object.entries(TURN_KEYS).map(([turn, keys]) => [
    turn,
    { label: printed(turn), keys: keys.split(' ') },
  ]),
) as Record<TurnName, Binding>;

const commands = {
  next: { label: 'Next move', keys: ['ArrowRight'] },
  back: { label: 'Previous move', keys: ['ArrowLeft'] },
  undo: { label: 'Undo', keys: ['Ctrl+KeyZ'] },
  redo: { label: 'Redo', keys: ['Ctrl+Shift+KeyZ', 'Ctrl+KeyY'] },
  lookLeft: { label: 'Look from the left', keys: ['Shift+ArrowLeft'] },
  lookRight: { label: 'Look from the right', keys: ['Shift+ArrowRight'] },
  lookUp: { label: 'Look from above', keys: ['Shift+ArrowUp'] },
  lookDown: { label: 'Look from below', keys: ['Shift+ArrowDown'] },
  zoomIn: { label: 'Zoom in', keys: ['Equal'] },
  zoomOut: { label: 'Zoom out', keys: ['Minus'] },
};

export type Command = keyof typeof commands;

export const keymap = new Keymap('cube', { ...turns, ...commands }, 'position');

export const isTurn = (action: TurnName | Command): action is TurnName => action in TURN_KEYS;
