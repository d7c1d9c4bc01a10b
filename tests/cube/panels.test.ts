import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { Room } from './room';

test.each([
  ['light', 320, 480],
  ['dark', 1180, 780],
])(
  'every panel is accessible and fits: %s, %i×%i',
  { tags: 'both' },
  async (theme, width, height) => {
    const room = await Room.open({ preferences: { theme }, phone: width < height });
    const { app } = room;
    await app.resize(width, height);
    async function check(name) {
      await room.settle();
      await app.screenshot(`cube-${theme}-${width}-${name}`);
      expect.soft(await app.accessibilityFaults(), name).toEqual([]);
      const spills = `return [...document.querySelectorAll('.tab-panel, dialog')].some((e) => e.scrollWidth > e.clientWidth)`;
      expect.soft(await app.js(spills), name).toBe(false);
    }

    await app.press('Scramble');
    await app.press('Hint');
    await app.press('Keyboard');
    await check('play');
    await app.press('Learn');
    await app.press('Enter my cube');
    await check('enter');
    await app.press('Close');
    await app.press('Teach me');
    await app.press('Next');
    await check('lesson');
    const icon = `return document.querySelector('[aria-label=Moves] svg').getBoundingClientRect().width`;
    expect(await app.js(icon)).toBeLessThan(40);
    await app.press('Algorithms');
    await app.fill('Algorithm', "[R U R', D]2 // corners");
    await app.press('Step through');
    await app.see('End the lesson?', 'dialog');
    await app.press('End lesson');
    await check('algorithm');
    await app.press('Timer');
    await room.importSolves(resolve('crates/cube/tests/data/export.txt'), 'Added');
    await app.fill('Type a time', '9.50');
    await app.press('Add');
    await app.see('New best single');
    await check('timer');
    await app.press('On screen');
    // The list moves up when the field goes.
    await expect.poll(() => app.has('Type a time')).toBe(false);
    await app.press('Solve 2: 14.34+');
    await check('solve');
    await app.press('Close');
    await check('on-screen');
  },
);
