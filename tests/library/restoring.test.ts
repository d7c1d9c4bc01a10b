import { join } from 'node:path';
import { expect, test } from 'vitest';
import { code, GOODREADS, importList, openBookcase } from '../bookcase/room';
import { App } from '../support/app';

async function saveDesign(app, name) {
  await app.press('Save design');
  await app.fill('Name', name);
  await app.press('Save');
}

test(
  'a backup brings its books and settings, and the work that it displaces is set aside',
  { tags: 'both' },
  async () => {
    const from = await openBookcase({ preferences: { theme: 'dark' } });
    await importList(from, GOODREADS);
    await from.see('In Search of Lost Time');
    const backup = join(from.desktop.home, 'all.turnery');
    await from.press('Library');
    await from.press('Back up');
    await from.chooseFile('Save', backup);
    await from.see('Saved a backup');
    await from.kill();

    const app = await openBookcase();
    const start = await code(app);
    await app.press('Randomize');
    await expect.poll(() => code(app)).not.toBe(start);
    const own = await code(app);
    await app.press('Library');
    await app.press('Import backup');
    await app.chooseFile('Open', GOODREADS);
    await app.see('not a Turnery backup');
    await app.press('Dismiss');
    await app.press('Import backup');
    await app.chooseFile('Open', backup);
    await app.find('Use the backup’s');
    await app.screenshot('library-import-choice');
    await app.press('Use the backup’s');
    await app.see('Restored your work in Bookcase, and the settings');
    expect(await app.js('return document.documentElement.dataset.theme')).toBe('dark');
    await app.press('Bookcase');
    await app.press('My books');
    await app.see('In Search of Lost Time');

    await app.press('Library');
    await app.press('Set aside');
    await app.see('Bookcase, as it was on this device');
    expect(await app.accessibilityFaults()).toEqual([]);
    await app.screenshot('library-aside');
    await app.resize(390, 780);
    await app.screenshot('library-aside-phone');
    await app.press('Switch to this');
    await app.press('Style');
    await expect.poll(() => code(app)).toBe(own);
  },
);

test('a deleted item can be restored after a restart, and Show clears an old search', async () => {
  const first = await openBookcase();
  await saveDesign(first, 'Les Misérables');
  await first.press('Show');
  await first.fill('Search', 'miserables');
  await first.press('More for Les Misérables');
  await first.press('Delete');
  await first.see('Nothing is called');
  await first.press('Bookcase');
  await saveDesign(first, 'Hall');
  await first.press('Show');
  await first.see('Hall', 'li');
  await first.kill();

  const app = await App.open({ desktop: first.desktop, args: ['turnery://library'] });
  await app.press('Recently deleted');
  await app.see('Les Misérables', 'li');
  expect(await app.accessibilityFaults()).toEqual([]);
  await app.resize(320, 568);
  await app.screenshot('library-deleted-phone');
  await app.press('Restore');
  await app.see('Nothing deleted this week');
  await app.press('Designs');
  await app.see('Les Misérables', 'ul');
});
