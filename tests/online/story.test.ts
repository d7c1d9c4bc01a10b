import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { IS_BROWSER } from '../support/app';
import { RUN, SCENARIO } from './network';
import { Player, useWorld } from './player';

const world = useWorld();
const NAME = '<b>Moat</b> & keep';

function expectNativeGrant({ grantFile, desktop }, { callback, words }) {
  expect(callback).toMatch(/^internal\.turnery\.boards:\/callback\?/);
  expect(words).toContain('boards.turnery.internal');
  const tokens = JSON.parse(readFileSync(grantFile, 'utf8')).session.token_set;
  expect(tokens.scope).toBe(`atproto repo:${SCENARIO} repo:${RUN}`);
  expect(statSync(grantFile).mode & 0o777).toBe(0o600);
  for (const file of ['library.sqlite', 'library.sqlite-wal', 'preferences.json']) {
    expect(readFileSync(join(desktop.data, file), 'latin1')).not.toContain(tokens.refresh_token);
  }
}

test(
  'one player publishes a scenario and a run; another finds it, plays it and posts as a guest',
  { tags: 'both' },
  async () => {
    const { network } = world;
    const account = await network.createAccount('ada.test');
    const ada = await Player.join(world);

    await ada.app.press('Sign in');
    const trip = await ada.signIn(account, ' @Ada.Test ');
    await ada.app.see('Signed in as ada.test');

    await ada.keepScenario(NAME, [256, 257, 258, 259, 260, 272, 273, 274]);
    ada.app.openLink('turnery://library?tab=scenarios');
    await ada.app.press('Play');
    await ada.app.press('Play timed');
    await ada.playOnePiece();
    await ada.app.press('Publish');
    await ada.app.see('It will be published to ada.test and will be public', 'dialog');
    await ada.app.see('Publish its scenario', 'dialog');
    await ada.app.screenshot('online-publish');
    expect(await account.records(RUN)).toEqual([]);
    await ada.app.press('Publish');
    await ada.app.see('Published the run.');

    const [[scenario], [run]] = [await account.records(SCENARIO), await account.records(RUN)];
    expect(scenario.value).toMatchObject({ format: 1, name: NAME, k: 4 });
    expect(run.value.scenario).toEqual({ uri: scenario.uri, cid: scenario.cid });
    const standings = async () =>
      (await network.server.get(`/api/standings?scenario=${scenario.uri}`)).runs;
    await expect.poll(standings).toMatchObject([{ name: 'ada.test', did: account.did, pieces: 1 }]);
    await ada.app.press('Standings');
    await ada.app.see('ada.test', 'table');
    await ada.app.see(NAME, 'h1');
    if (!IS_BROWSER) expectNativeGrant(ada, trip);
    await ada.app.kill();

    const bo = await Player.join(world);
    await bo.app.press('Scenarios');
    await bo.app.fill('Search', 'no such thing');
    await bo.app.see('Nothing is called');
    await bo.app.fill('Search', 'MOAT');
    await bo.app.press(NAME);
    await bo.app.press('Keep a copy');
    await bo.app.see('in your library');
    await bo.app.press('Keep a copy');
    await bo.app.press('Show');
    await bo.app.see('Copy', 'main li');
    expect(await bo.app.js(`return document.querySelectorAll('main li').length`)).toBe(1);
    await bo.app.press('Play');
    await bo.app.press('Play timed');
    await bo.playOnePiece();
    await bo.app.press('Publish');
    await bo.app.press('As a guest');
    await network.requests();
    await bo.app.press('Post as guest');
    await bo.app.see('A name must be', 'dialog');
    expect(await network.requests()).toEqual([]);
    await bo.app.fill('Name', '<i>Bo</i>');
    await bo.app.screenshot('online-guest');
    await bo.app.press('Post as guest');
    await bo.app.see('Posted the run.');
    await bo.app.press('Standings');
    await bo.app.see('<i>Bo</i>', 'table');
    await bo.app.see('Guest', 'table');
    expect(await bo.app.text('[aria-label=Messages]')).toBe('');
    const kept = await bo.app.request('ListItems', {
      kind: 'run',
      query: { search: '', after: null },
    });
    expect(kept.items[0].summary.origin).toMatchObject({ record: { uri: scenario.uri } });
    expect((await standings()).map(({ name }) => name).sort()).toEqual(['<i>Bo</i>', 'ada.test']);

    await bo.app.press('ada.test');
    await bo.app.see(account.did);
    await bo.app.see(`${NAME}, k = 4`, 'table');
    await bo.app.press('Open run 1');
    await bo.app.press('Copy link');
    await bo.app.see('Copied a link.');
    await bo.app.press('Watch');
    await bo.app.find('Play from here');
  },
);
