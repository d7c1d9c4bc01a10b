import { expect, test } from 'vitest';
import { choose, seeGame } from './cohesion/player';
import { App } from './support/app';

test.each([
  ['turnery://cube', 'Moves'],
  ['turnery://cohesion?k=17', 'Link not opened'],
])('%s closes an open menu', async (link, shown) => {
  const app = await App.open({ phone: true });
  await app.press('Menu');
  await app.find('Settings');
  await app.openLink(link);
  await app.see(shown);
  expect(await app.text('[role=menu]')).toBe('');
});

test(
  'a link waits for a dialog, which saves the game that it was opened for',
  { tags: 'both' },
  async () => {
    const app = await App.open({ args: ['turnery://cohesion?seed=88&k=3'] });
    await seeGame(app, 88);
    await choose(app, 'Save game');
    await app.find('Save');
    await app.openLink('turnery://cohesion?seed=99&k=2');
    await app.see('A link will open');
    await app.press('Save');
    await seeGame(app, 99);
    await app.press('Library');
    await app.see('seed 88');
    expect(await app.text('main')).toContain('k = 3');
  },
);
