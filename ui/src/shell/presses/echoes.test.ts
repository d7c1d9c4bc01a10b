import { expect, test } from 'vitest';
import { Echoes } from './echoes';

/** Presses each named thing for 50 ms from its time, and gives the ones that counted. */
function counted(...presses: [name: string, time: number][]): string[] {
  const echoes = new Echoes<string>((first, second) => first !== second);
  const counts = ([name, time]: [string, number]): boolean => {
    const isEcho = echoes.down(name, time);
    echoes.up(time + 50);
    return !isEcho;
  };
  return presses.filter(counts).map(([name, time]) => `${name} ${time}`);
}

test('every press on a control that stays counts, however quick', () => {
  expect(counted(['Place', 0], ['Place', 60], ['Place', 120])).toHaveLength(3);
});

test('a second and a third press miss what has appeared, and a later one does not', () => {
  expect(counted(['Next', 0], ['Skip', 300], ['Skip', 650])).toEqual(['Next 0']);
  expect(counted(['Next', 0], ['Skip', 560])).toEqual(['Next 0', 'Skip 560']);
});

test('someone who keeps pressing gets through, and from then on every press counts', () => {
  const drumming = [300, 600, 900, 1200, 1500].map((time): [string, number] => ['Board', time]);
  expect(counted(['Start', 0], ...drumming)).toEqual(['Start 0', 'Board 1200', 'Board 1500']);
});

test('a held key never reaches something new, nor does a bounce as it is let go', () => {
  const echoes = new Echoes<string>((first, second) => first !== second);
  expect(echoes.down('Rename', 0)).toBe(false);
  expect(echoes.down('Rename', 600, true)).toBe(false);
  expect(echoes.down('Save', 5000, true)).toBe(true);
  echoes.up(5020);
  expect(echoes.down('Save', 5100)).toBe(true);
});

test('a press after a drag or a scroll counts', () => {
  const echoes = new Echoes<string>((first, second) => first !== second);
  echoes.down('Row 1', 0);
  echoes.forget();
  expect(echoes.down('Row 9', 100)).toBe(false);
});
