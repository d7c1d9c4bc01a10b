import { expect, test } from 'vitest';
import { TURN_MS, TurnQueue } from './turns';

const turned = (state) => ({ turn: { name: 'R', face: 'R', layers: [1], quarters: 1 }, state });

/** How long the queue takes to empty, and the states that it shows on the way. */
function playOut(count, frameMs) {
  const queue = new TurnQueue('0');
  for (let i = 1; i <= count; i++) queue.push(turned(String(i)), 0);
  const shown = new Set();
  let now = 0;
  for (; queue.advance(now, TURN_MS); now += frameMs) shown.add(Number(queue.state));
  return { ms: now, shown: [...shown], last: queue.state };
}

test('one turn takes 190 ms', () => {
  expect(playOut(1, 1).ms).toBeCloseTo(190, -0.5);
});

test('a queue plays faster, in order, and loses nothing', () => {
  const { ms, shown, last } = playOut(20, 1);
  expect(ms).toBeLessThan((20 * TURN_MS) / 3);
  expect(shown).toEqual([...Array(20).keys()]);
  expect(last).toBe('20');
});

test('slow frames do not slow it down', () => {
  expect(playOut(200, 100).ms).toBeLessThan(playOut(200, 1).ms + 100);
});

test('a jump in mid-turn empties it', () => {
  const queue = new TurnQueue('0');
  queue.push(turned('1'), 0);
  expect(queue.advance(95, TURN_MS).quarters).toBeCloseTo(0.5);
  queue.jump('home');
  expect([queue.advance(100, TURN_MS), queue.state]).toEqual([null, 'home']);
});
