import { expect, test } from 'vitest';
import { SOLVED } from '../faces';
import { Cubies } from './cubies';

test('the stickers are read from where they are drawn', () => {
  const cubies = new Cubies();
  cubies.paint(SOLVED);
  cubies.twist({ face: 'R', layers: [1], quarters: 1 });
  expect(cubies.read()).toBe('UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB');
  cubies.twist({ face: 'U', layers: [0, 1], quarters: -1 });
  expect(cubies.read()).toBe('UUUUUUUUUFFFFFFRRRLLLLLLFFFDDDDDDDDDBBBBBBLLLRRRRRRBBB');
  cubies.twist({ face: 'R', layers: [1], quarters: 0.9 });
  expect(cubies.read()).toContain('?');
});
