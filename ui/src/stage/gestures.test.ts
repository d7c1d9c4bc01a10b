import { describe, expect, test } from 'vitest';
import { Gestures } from './gestures';

/** Steps are `[action, finger, x, time]`. */
function play(isTouch, steps) {
  const heard = [];
  const gestures = new Gestures({
    tap: () => heard.push('tap'),
    hover: () => heard.push('hover'),
    drag: (_, by) => heard.push(`drag ${by.x}`),
    zoom: (factor) => heard.push(`zoom ${factor}`),
  });
  for (const step of steps.split(', ')) {
    const [action, id, x, time = 0] = step.split(' ');
    gestures[action]({ id: +id, x: +x, y: 0, time: +time, isTouch });
  }
  return heard;
}

describe('a finger', () => {
  test.each([
    ['taps', 'down 1 0, up 1 0 100', ['tap']],
    [
      'taps despite a tremor, which the view follows',
      'down 1 0, move 1 3, up 1 3',
      ['drag 3', 'tap'],
    ],
    ['holds', 'down 1 0, up 1 0 600', []],
    ['drags', 'down 1 0, move 1 30, up 1 30', ['drag 30']],
    ['drags away and back', 'down 1 0, move 1 30, move 1 0, up 1 0', ['drag 30', 'drag -30']],
    ['flicks with no move between', 'down 1 0, up 1 50', []],
    ['is cancelled', 'down 1 0, cancel 1 0, up 1 0', []],
    ['is joined by another', 'down 1 0, down 2 50, up 2 50, up 1 0', []],
    ['pinches', 'down 1 0, down 2 50, move 2 100, up 1 0, up 2 100', ['zoom 2']],
  ])('%s', (_, steps, heard) => expect(play(true, steps)).toEqual(heard));
});

describe('a mouse', () => {
  test.each([
    ['hovers', 'move 1 10', ['hover']],
    ['clicks, however slowly or shakily', 'down 1 0, move 1 3, up 1 3 2000', ['tap']],
    ['drags from where it was pressed', 'down 1 0, move 1 3, move 1 9, up 1 9', ['drag 9']],
  ])('%s', (_, steps, heard) => expect(play(false, steps)).toEqual(heard));
});
