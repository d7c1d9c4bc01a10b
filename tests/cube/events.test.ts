import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { IS_BROWSER, Key } from '../support/app';
import { Room } from './room';

const EXPORT = resolve('crates/cube/tests/data/export.txt');

async function type(app, time, solves) {
  await app.fill('Type a time', time);
  await app.keys(Key.Enter);
  await app.see(solves);
}

test('an imported Megaminx set has scrambles and takes solves', { tags: 'both' }, async () => {
  const room = await Room.open();
  const { app } = room;
  const hasScrambler = () => app.desktop.host.asked.some((path) => path.includes('web_scrambler'));
  await app.press('Timer');
  await room.importSolves(EXPORT, 'Added 6 solves.');
  if (IS_BROWSER) expect(hasScrambler()).toBe(false);

  await app.fill('Event', 'minx');
  await app.see('D++', '.scramble');
  if (IS_BROWSER) expect(hasScrambler()).toBe(true);
  expect(await app.js(`return document.querySelectorAll('.net polygon').length`)).toBe(12 * 11);
  const scramble = await app.text('.scramble');
  await type(app, '1:30.00', '2 solves');
  await app.see('New best single');
  await expect.poll(() => app.text('.scramble')).not.toBe(scramble);
  await app.press('Solve 2: 1:30.00');
  await app.press('Retry this scramble');
  await app.see(scramble, '.scramble');

  await app.fill('Event', '444');
  await app.see('w', '.scramble');
  await app.fill('Event', '333fm');
  await app.fill('Type a count of moves', '28');
  await app.press('Add');
  await app.find('Solve 1: 28');
});

// twips counts its work in a usize, which has only 32 bits here.
test.each(['222', 'pyram', 'skewb', 'clock', 'sq1'])(
  '%s has one scramble after another',
  { tags: 'browser' },
  async (event) => {
    const { app } = await Room.open();
    await app.press('Timer');
    await app.fill('Event', event);
    await expect.poll(async () => (await app.request('ReadLog')).current.event).toBe(event);
    const seen = new Set(['']);
    const shown = () => app.text('.timer .scramble, .timer [role=alert]');
    while (seen.size <= 8) {
      await expect.poll(async () => seen.has(await shown())).toBe(false);
      expect(await shown()).not.toContain('No scramble');
      seen.add(await shown());
      await app.press('Next scramble');
    }
  },
);

test('the longest scramble is clear of the controls on the smallest phone', async () => {
  const { app } = await Room.open({ phone: true });
  await app.resize(320, 480);
  await app.press('Timer');
  await app.fill('Event', '777');
  await app.see('3', '.scramble.long');
  await type(app, '5:00.00', '1 solve');
  await app.see('3', '.scramble.long');
  const bottomOf = (selector) =>
    app.js(`return document.querySelector('${selector}').getBoundingClientRect().bottom`);
  for (const name of ['Enlarge the picture', 'Next scramble']) {
    expect((await app.box(name)).top).toBeGreaterThanOrEqual(await bottomOf('.scramble'));
  }
  expect((await app.box('DNF')).bottom).toBeLessThanOrEqual(await bottomOf('.ground'));
});

test('csTimer’s keys judge a typed time, and Space works after it', async () => {
  const { app } = await Room.open();
  await app.press('Timer');
  await app.wait(`document.querySelector('.scramble')`);
  const scramble = await app.text('.scramble');
  await type(app, '9.50', '1 solve');
  for (const [key, result] of [
    ['2', '11.50+'],
    ['3', 'DNF'],
    ['1', '9.50'],
  ]) {
    await app.keys([Key.Control, key]);
    await app.find(`Solve 1: ${result}`);
  }
  await app.keys([Key.Alt, Key.Left]);
  await app.see(scramble, '.scramble');
  // Twice, before the first has been answered.
  await app.js(`for (const _ of 'zz') document.body.dispatchEvent(
    new KeyboardEvent('keydown', { key: 'z', altKey: true, bubbles: true }))`);
  await app.see('No solves in this set yet');
  await app.request('Flush');
  expect((await app.text()).match(/Deleted the solve/g)).toHaveLength(1);

  await app.press('Timer settings');
  await app.press('Hide the time while solving');
  await app.press('Close');
  await type(app, '8.00', '1 solve');
  await app.keyDown(Key.Space);
  await app.see('Let go to start');
  await app.keyUp(Key.Space);
  await app.see('Solving', '[role=timer]');
});

test('an average opens and copies, statistics take dates, and sets merge', async () => {
  const room = await Room.open();
  const { app } = room;
  await app.press('Timer');
  await room.importSolves(EXPORT, 'Added 6 solves.');
  await app.js(`navigator.clipboard.writeText = async (text) => void (window.copied = text)`);
  await app.press('Current ao5: 12.56');
  await app.press('Copy');
  const lines = (await app.wait('window.copied')).split('\n');
  expect(lines.slice(1).map((line) => line.split('   ')[0])).toEqual([
    'avg of 5: 12.56',
    '',
    'Time List:',
    '1. 12.34',
    '2. 14.34+',
    '3. (DNF(1:02.50))',
    '4. 11.00',
    '5. (9.99)',
  ]);
  await app.press('Close');

  await type(app, '9.00', '6 solves');
  await app.press('Statistics');
  await app.fill('Under', '9.5');
  await app.see('16.7% (1 solve) under 9.50', 'dialog');
  expect(await app.accessibilityFaults()).toEqual([]);
  await app.press('Today');
  await app.see('1 solve, 0 DNF', 'dialog');
  await app.press('Close');

  await room.choose('Move solves');
  await app.fill('To solve', 1);
  await app.press('Move');
  await app.see('Moved 1 solve');
  await room.choose('Merge into another set');
  await app.press('Merge');
  await app.see('Moved 5 solves');
  await app.see('7 solves');
  // The first move's Undo would take back the merge.
  expect(await app.text('.toasts')).not.toContain('Moved 1 solve');
  await app.press('Undo');
  await app.find('Solve 5: 9.00');

  await app.js('arguments[0].focus()', await app.find('Sets and files'));
  await app.keys([Key.Alt, Key.Down]);
  await app.see('2 solves', '[aria-label=Figures]');
  expect(await app.js(`return document.querySelector('[role=menu]')`)).toBeNull();
});

test('a 7×7 scramble is clear of its picture on the smallest phone, either way up', async () => {
  const { app } = await Room.open();
  await app.press('Timer');
  await app.fill('Event', '777');
  await app.see('3', '.scramble');
  const gap = `const box = (it) => document.querySelector(it).getBoundingClientRect();
    return box('.timer .net').top - box('.timer .scramble').bottom`;
  for (const size of [
    [568, 320],
    [320, 568],
  ]) {
    await app.resize(...size);
    await expect.poll(() => app.js(gap)).toBeGreaterThanOrEqual(0);
  }
});

test('the refusal of a typed time goes when the time has been put right', async () => {
  const { app } = await Room.open();
  await app.press('Timer');
  await type(app, 'abc', 'is not a time');
  await type(app, '12.34', '1 solve');
  expect(await app.text()).not.toContain('is not a time');
});
