import { expect, test } from 'vitest';
import { InputQueue } from './queue';

function harness() {
  const sent = [];
  const heard = [];
  const queue = new InputQueue(
    (batch) => new Promise((answer, fail) => sent.push({ batch, answer, fail })),
    {
      snapshot: (snapshot) => heard.push(snapshot),
      event: (event) => heard.push(event),
      problem: (problem) => heard.push(problem),
    },
    (previous, next) => previous.startsWith('aim') && next.startsWith('aim'),
  );
  const answer = async (update) => {
    sent.at(-1).answer({ nowMs: 0, snapshot: null, events: [], ...update });
    await new Promise((resolve) => setTimeout(resolve));
  };
  return { queue, sent, heard, answer };
}

test('one batch is in flight, and only adjacent aims merge', async () => {
  const { queue, sent, heard, answer } = harness();
  for (const input of ['aim 1', 'aim 2', 'aim 3', 'place', 'place', 'aim 4', 'flip', 'aim 5']) {
    queue.send(input);
  }
  expect(sent).toHaveLength(1);
  await answer({ revision: 7, snapshot: 'board' });
  await answer({ revision: 8, events: ['placed'] });
  expect(sent.map(({ batch }) => batch)).toEqual([
    { number: 1, seen: null, inputs: ['aim 1'] },
    { number: 2, seen: 7, inputs: ['aim 3', 'place', 'place', 'aim 4', 'flip', 'aim 5'] },
  ]);
  expect(heard).toEqual(['board', 'placed']);
});

test('after a failed call it reports the problem and asks for a snapshot', async () => {
  const { queue, sent, heard, answer } = harness();
  void queue.sync();
  await answer({ revision: 1, snapshot: 'board' });
  queue.send('place');
  sent[1].fail('lost');
  await expect.poll(() => heard).toEqual(['board', 'lost']);
  queue.send('flip');
  expect(sent[2].batch).toEqual({ number: 3, seen: null, inputs: ['flip'] });
});
