/** @module-tag native */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REQUEST } from '../support/app';
import { Player, quoted, useWorld } from './player';
import { tinyReplay } from './runs';

const world = useWorld();

const rows = async () =>
  (await world.network.server.get('/api/standings?k=1')).runs.map(({ name }) => name).sort();

async function postAsGuest(player, seed, name) {
  player.app.openLink(`turnery://cohesion?k=1&seed=${seed}`);
  await player.playOnePiece();
  await player.postAsGuest(name);
}

test('a guest’s posts follow a backup to another device, to be withdrawn or handed to an account', async () => {
  const first = await Player.join(world);
  await postAsGuest(first, 1, 'Kit');
  const backup = join(first.desktop.home, 'backup.turnery');
  await first.app.kill();
  first.desktop.cli('library', 'backup', backup);

  const second = await Player.join(world);
  await postAsGuest(second, 2, 'kit');
  expect(await rows()).toEqual(['Kit', 'kit']);
  const meanwhile = () => second.desktop.cli('library', 'import', backup);
  await second.restart({ args: ['turnery://leaderboards?k=1&level=1'], meanwhile });
  await second.app.see('Kit', 'table');
  await second.app.resize(360, 640);
  expect(new Set((await second.app.text('table')).match(/Guest \w{4}/gi)).size).toBe(2);
  await second.app.screenshot('online-guest-tags');

  second.app.openLink('turnery://library?tab=runs');
  await second.app.see(`as ${quoted('Kit')}`, 'main');
  await second.app.see(`as ${quoted('kit')}`, 'main');
  await second.app.screenshot('online-guest-posts');
  const posts = await second.app.request('ListGuestRuns');
  await second.app.request('DeleteItem', { id: posts.find(({ name }) => name === 'Kit').item });
  await second.restart({ args: ['turnery://library?tab=runs'] });
  await second.app.resize(360, 640);
  await second.app.see('Posted as a guest, but not on this device');
  await second.app.screenshot('online-guest-elsewhere');
  await second.app.press('Withdraw');
  await second.app.see(`where you posted it as ${quoted('Kit')}`, 'dialog');
  await second.app.screenshot('online-withdraw');
  expect(await second.app.accessibilityFaults()).toEqual([]);
  await second.app.press('Withdraw');
  await second.app.see('Withdrawn.');
  expect(await rows()).toEqual(['kit']);

  await second.restart({ args: ['turnery://library?tab=runs'], meanwhile });
  expect(await second.app.request('ListGuestRuns')).toMatchObject([{ name: 'kit' }]);
  await second.app.resize(1180, 780);
  await second.chooseFromMenu('Run at k = 1', 'Publish');
  await second.signIn(await world.network.createAccount('kit.test'));
  await second.app.see('It will be published to kit.test', 'dialog');
  await second.app.press('Publish');
  await expect.poll(rows).toEqual(['kit.test']);
  await expect.poll(() => second.app.text('main')).not.toContain(`as ${quoted('kit')}`);
});

test('a run that was withdrawn as a guest’s is no copy when its player publishes it', async () => {
  const { account, player } = await Player.signedIn(world, 'violet.test');
  const { app } = player;
  const file = join(player.desktop.home, 'run.json');
  writeFileSync(file, JSON.stringify(tinyReplay(50, 200)));
  await app.press('Import file');
  await app.chooseFile('Open', file);
  await app.see('Imported the run.');
  const query = { search: '', after: null };
  const [{ id }] = (await app.request('ListItems', { kind: 'run', query })).items;
  const refusal = `return ${REQUEST}('PostAsGuest', arguments[0]).catch(({ message }) => message)`;
  expect(await app.js(refusal, { id, name: 'Vi' })).toContain('An imported run');
  player.claimImportedRuns();
  const post = await app.request('PostAsGuest', { id, name: 'Vi' });
  await app.request('WithdrawGuestRun', { id: post.id });
  const what = { type: 'run', id, withScenario: false };
  await app.request('Publish', { did: account.did, what });
  await app.request('Announce');
  await expect.poll(rows).toContain('violet.test');
});
