import type { Lesson } from '../../bridge/generated/cohesion';
import { keyName } from '../../shell/keymap';
import { aimsAtCentre, isTouching } from '../board/steering.svelte';
import { keymap, type KeyAction } from '../keys';

interface Words {
  title: string;
  task(): string;
  praise: string;
  correction: string;
}

const key = (action: KeyAction): string => keyName(keymap.keysFor(action)[0] ?? '');
const aiming = (): string =>
  aimsAtCentre() ? 'Drag the board to aim' : 'Aim with the pointer or the arrow keys';
const pressing = (button: string, action: KeyAction): string =>
  isTouching() ? `press ${button}` : `press ${key(action)}`;

/** In the order in which they are taught. */
export const LESSONS: Record<Lesson, Words> = {
  place: {
    title: 'Place a piece',
    task: () =>
      `${aiming()}, then ${isTouching() ? 'tap' : `click or press ${key('place')}`} to place.`,
    praise: 'Nothing falls. A piece goes anywhere that is free.',
    correction: '',
  },
  rotate: {
    title: 'Rotate it',
    task: () => `To match the outline, ${pressing('Rotate', 'rotate')}. Then place it there.`,
    praise: 'Some gaps need a mirror image too: that is what Flip is for.',
    correction: 'That is not quite on the outline.',
  },
  seam: {
    title: 'Cross an edge',
    task: () =>
      'Heavy lines divide the twenty faces. Move onto the outline to lay the piece across one.',
    praise: 'Pieces fold over any edge. Drag the board to reach its far side.',
    correction: 'That lies on one face only.',
  },
  clear: {
    title: 'Clear a face',
    task: () =>
      'A full face clears and scores. Move onto the gap, and rotate the piece until it fits.',
    praise: 'You scored 100 points, and the face is empty again.',
    correction: 'The face still has a gap.',
  },
  double: {
    title: 'Clear two at once',
    task: () => 'This gap crosses an edge. Fill it to finish both faces with one piece.',
    praise: 'Two at once score 400, not 200, and earn you a small saved piece. Four score 1,600.',
    correction: 'Both faces have to fill together.',
  },
  saved: {
    title: 'Use the saved piece',
    task: () =>
      `No dealt piece fits a gap of three. To take the triamond, ${pressing('its card', 'triamond')}; then fill the gap.`,
    praise: 'In a timed run, place each piece before the bar runs out. Three strikes end a run.',
    correction: 'The gap is still open. Take the triamond, and move it onto the outline.',
  },
};

export const LESSON_ORDER = Object.keys(LESSONS) as Lesson[];
