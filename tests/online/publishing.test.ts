import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Key, REQUEST } from '../support/app';
import { consent } from './browser';
import { RUN, SCENARIO } from './network';
import { Player, quoted, useWorld } from './player';
import { tinyReplay } from './runs';

const world = useWorld();

const tokensOf = (player) => JSON.parse(readFileSync(player.grantFile, 'utf8')).session.token_set;
const names = (records) => records.map(({ value }) => value.name).sort();

test(
  'offline, a run is kept and can be retried; the longest run publishes; what is published can be withdrawn',
  { tags: 'native' },
  async () => {
    const { network } = world;
    const { account, player } = await Player.signedIn(world, 'eve.test');
    const { app } = player;
    app.openLink('turnery://cohesion?k=1&seed=7');
    await player.playOnePiece();

    await network.setPdsUp(false);
    await app.press('Publish');
    await app.press('Publish');
    await app.see('could not be reached', 'dialog');
    expect(player.desktop.cli('library', 'runs')).toContain('"score":1600');
    expect(await app.request('ReadAccount')).toMatchObject({ profile: { lapsed: false } });
    await network.setPdsUp(true);
    await app.press('Try again');
    await app.see('Published the run.');

    const [{ item: id }] = await app.request('ListPublications');
    const publish = (id) =>
      app.request('Publish', {
        did: account.did,
        what: { type: 'run', id },
      });
    await publish(id);
    expect(await account.records(RUN)).toHaveLength(1);

    const file = join(player.desktop.home, 'longest.json');
    writeFileSync(file, JSON.stringify(tinyReplay(8, 100_000)));
    app.openLink('turnery://library?tab=runs');
    await app.press('Import file');
    await app.chooseFile('Open', file);
    await app.see('Imported the run.');
    const listed = await app.request('ListItems', {
      kind: 'run',
      query: { search: '', after: null },
    });
    const [longest] = listed.items;
    player.claimImportedRuns();
    await publish(longest.id);
    const best = async () => (await network.server.get('/api/standings?k=1')).runs[0];
    await expect.poll(best).toMatchObject({ pieces: 100_000, score: longest.summary.score });

    // Deleted here, it is still published, and still listed so that it can be withdrawn.
    await player.chooseFromMenu(longest.name, 'Delete');
    await app.see('not on this device');
    await app.screenshot('online-library');
    await player.chooseFromMenu(`${longest.summary.score} points`, 'Unpublish');
    await app.press('Unpublish');
    await app.see('Unpublished.');
    await expect.poll(best).toMatchObject({ score: 1600 });
    expect(await account.records(RUN)).toHaveLength(1);

    app.openLink(`turnery://run/${(await best()).id}`);
    await app.see('1600 points', 'h1');
    await app.press('Unpublish');
    await app.press('Unpublish');
    await app.see('This run is not here');
    expect(await account.records(RUN)).toEqual([]);
  },
);

test(
  'two writes at once share one refresh, and a lapsed grant is asked for again',
  { tags: 'native' },
  async () => {
    const { network, browser } = world;
    const { account, player } = await Player.signedIn(world, 'fay.test');
    const ids = [await player.keepScenario('One', [1]), await player.keepScenario('Two', [2])];
    await player.keepScenario('Three', [3]);
    const spent = tokensOf(player).refresh_token;
    const spoil = (change) => () =>
      player.edit('grant.json', ({ session }) => Object.assign(session.token_set, change));

    await player.restart({ meanwhile: spoil({ access_token: 'no-longer-good' }) });
    await player.app.find('Account');
    await network.requests();
    const both = `const [did, ids] = arguments; return Promise.all(ids.map((id, at) =>
    ${REQUEST}('Publish', { did, what: { type: 'scenario', id, name: ['One', 'Two'][at] } })))`;
    await player.app.js(both, account.did, ids);
    expect(
      (await network.requests()).filter((asked) => asked === 'pds /oauth/token 200'),
    ).toHaveLength(1);
    expect(names(await account.records(SCENARIO))).toEqual(['One', 'Two']);
    expect(tokensOf(player).refresh_token).not.toBe(spent);

    // A spent refresh token ends the grant, just as two weeks would.
    const meanwhile = spoil({ access_token: 'no-longer-good', refresh_token: spent });
    await player.restart({ args: ['turnery://library?tab=scenarios'], meanwhile });
    await player.chooseFromMenu('Three', 'Publish');
    await player.app.press('Publish');
    await player.app.see('Your sign-in has lapsed. Sign in again, and', 'dialog');
    const { callback } = await consent(browser, await player.begin(account.handle), account);
    await player.restart({ args: [callback] });
    await player.app.see('Published the scenario.');
    expect(names(await account.records(SCENARIO))).toEqual(['One', 'Three', 'Two']);

    const record = { ...(await account.records(SCENARIO))[0].value, name: 'From my phone' };
    await account.call('repo.createRecord', { repo: account.did, collection: SCENARIO, record });
    player.app.openLink('turnery://library?tab=scenarios');
    await player.app.press('Check my account');
    await player.app.see('From my phone');
  },
);

test('what is confirmed is what is sent, though a scenario is renamed or deleted', async () => {
  const { network } = world;
  const { account, player } = await Player.signedIn(world, 'gil.test');
  const { app } = player;
  // No relay hears of any of this, so the server knows only what the app asks it to read.
  await network.setFaults({ uncrawled: true });
  onTestFinished(() => network.setFaults({ uncrawled: false }));
  const playOn = async (name, occupied) => {
    const id = await player.keepScenario(name, occupied);
    app.openLink('turnery://library?tab=scenarios');
    await app.see(name, 'main li');
    await app.press('Play');
    await app.press('Play timed');
    await player.playOnePiece();
    return id;
  };
  const rename = async (name, to) => {
    app.openLink('turnery://library?tab=scenarios');
    await player.chooseFromMenu(name, 'Rename');
    await app.fill('Name', to);
    await app.keys(Key.Enter);
    await app.see(to, 'main li');
  };

  const id = await playOn('Doomed', [300]);
  await app.request('DeleteItem', { id });
  await app.press('Publish');
  await app.see('will be public', 'dialog');
  expect(await app.text('dialog')).not.toContain('Doomed');
  await app.press('Publish');
  await app.see('Published the run.');
  expect(await account.records(SCENARIO)).toEqual([]);

  await playOn('Draft', [301]);
  await rename('Draft', 'Moat');
  app.openLink('turnery://library?tab=runs');
  await player.chooseFromMenu('Draft', 'Publish');
  await app.see(`Publish its scenario, ${quoted('Moat')}, too`, 'dialog');
  await app.press('Publish');
  await expect.poll(() => account.records(RUN)).toHaveLength(2);
  expect(names(await account.records(SCENARIO))).toEqual(['Moat']);

  await app.wait(`!document.querySelector('dialog[open]')`);
  await rename('Moat', 'Keep');
  await app.see(`as ${quoted('Moat')}`, 'main li');
  await app.resize(360, 640);
  await app.screenshot('online-renamed');
  await player.chooseFromMenu('Keep', 'Update public name');
  await app.see(`replace its public name, ${quoted('Moat')}`, 'dialog');
  await app.screenshot('online-update-name');
  await app.press('Publish');
  await app.see('Published the scenario.');
  expect(await app.text('main li')).not.toContain('Moat');
  const profile = () => network.server.get(`/api/players/${account.did}`);
  await expect
    .poll(profile)
    .toMatchObject({ runs: [{ scenario_name: 'Keep' }, { scenario_name: null }] });
});
