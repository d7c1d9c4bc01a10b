import { expect, onTestFinished, test, vi } from 'vitest';
import { InputQueue } from './queue';
import { Turns } from './turns';

function harness() {
  const sent = [];
  const heard = [];
  const turns = new Turns();
  const plain = ({ number, seen, inputs }) => ({
    number,
    seen,
    inputs: inputs.map((it) => it.input),
  });
  const queue = new InputQueue(
    turns,
    (whole) =>
      new Promise((answer, fail) => sent.push({ whole, batch: plain(whole), answer, fail })),
    {
      snapshot: (snapshot) => heard.push(snapshot),
      event: (event) => heard.push(event),
      problem: (problem) => heard.push(problem.message),
    },
    (previous, next) => previous.startsWith('aim') && next.startsWith('aim'),
  );
  const answer = async (update) => {
    sent.at(-1).answer({ nowMs: 0, snapshot: null, events: [], ...update });
    await new Promise((resolve) => setTimeout(resolve));
  };
  return { queue, turns, sent, heard, answer };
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

test('a request comes after the inputs made before it, and if in turn before those made after', async () => {
  const { queue, turns, sent, answer } = harness();
  const ask = (batch) => () => new Promise((answer) => sent.push({ batch, answer }));
  const order = () => sent.map(({ batch }) => batch.inputs?.join() ?? batch);
  queue.send('place');
  queue.send('aim 1');
  void turns.take(ask('save'));
  queue.send('aim 2');
  void turns.after(ask('read'));
  queue.send('flip');
  for (const count of [1, 2, 3, 4]) {
    expect(sent).toHaveLength(count);
    await answer({ revision: count });
  }
  expect(order()).toEqual(['place', 'aim 1', 'save', 'aim 2', 'read', 'flip']);
});

test('an input carries the time of its event on the room’s clock, which a slow answer does not move', async () => {
  const { queue, sent, answer } = harness();
  const clock = vi.spyOn(performance, 'now').mockReturnValue(100);
  onTestFinished(() => void (vi.unstubAllGlobals(), clock.mockRestore()));
  void queue.sync();
  await answer({ revision: 1, nowMs: 5100 });
  void queue.sync();
  clock.mockReturnValue(900);
  await answer({ revision: 1, nowMs: 5101 });
  vi.stubGlobal('event', { timeStamp: 850 });
  queue.send('stop');
  expect(sent[2].whole.inputs).toEqual([{ input: 'stop', atMs: 5850 }]);
});
