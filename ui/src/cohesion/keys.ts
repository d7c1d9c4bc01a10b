import { Keymap } from '../shell/keymap';

export const keymap = new Keymap(
  'cohesion',
  {
    place: { label: 'Place', keys: ['Space'] },
    rotate: { label: 'Rotate clockwise', keys: ['KeyR'] },
    rotateBack: { label: 'Rotate anticlockwise', keys: ['Shift+KeyR'] },
    flip: { label: 'Flip', keys: ['KeyF'] },
    up: { label: 'Aim up', keys: ['ArrowUp'] },
    down: { label: 'Aim down', keys: ['ArrowDown'] },
    left: { label: 'Aim left', keys: ['ArrowLeft'] },
    right: { label: 'Aim right', keys: ['ArrowRight'] },
    triamond: { label: 'Use triamond', keys: ['Digit1'] },
    diamond: { label: 'Use diamond', keys: ['Digit2'] },
    moniamond: { label: 'Use moniamond', keys: ['Digit3'] },
    hint: { label: 'Hint', keys: ['KeyH'] },
    again: { label: 'Another try, or the next puzzle', keys: ['KeyN'] },
    pause: { label: 'Pause or resume', keys: ['KeyP', 'Escape'] },
    view: { label: 'Switch 2D and 3D', keys: ['KeyV'] },
    recenter: { label: 'Recenter', keys: ['KeyC'] },
    zoomIn: { label: 'Zoom in', keys: ['Equal'] },
    zoomOut: { label: 'Zoom out', keys: ['Minus'] },
    undo: { label: 'Undo', keys: ['Ctrl+KeyZ'] },
    redo: { label: 'Redo', keys: ['Ctrl+Shift+KeyZ', 'Ctrl+KeyY'] },
  },
  'meaning',
);

export type KeyAction = keyof typeof keymap.bindings;
