/** @module-tag native */
// Sign-in against servers that are not a healthy reference PDS with a clock like ours.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { binary, REQUEST } from '../support/app';
import { SCENARIO } from './network';
import { Player, useWorld } from './player';

const world = useWorld();

afterEach(() => world.network.setFaults({ answers: {}, scope: null, secondsAhead: 0 }));

/** The message that publishing a new scenario fails with, or null. */
async function publish(player, { did }) {
  const id = await player.keepScenario('Moat', [1]);
  const script = `return ${REQUEST}('Publish', arguments[0])
    .then(() => null, (problem) => problem.message)`;
  return player.app.js(script, { did, what: { type: 'scenario', id, name: 'Moat' } });
}

const editTokens = (player, change) =>
  player.restart({
    meanwhile: () =>
      player.edit('grant.json', ({ session }) => Object.assign(session.token_set, change)),
  });

async function isLapsed(player) {
  await player.app.find('Account');
  return (await player.app.request('ReadAccount')).profile.lapsed;
}

test('a busy handle is not a missing one, a narrow grant is refused, and a move asks for sign-in', async () => {
  const { network } = world;
  const account = await network.createAccount('lee.test');
  const player = await Player.join(world);
  await player.app.press('Sign in');
  for (const [handle, answer, words] of [
    [account.handle, [503, {}], 'lee.test answered: 503'],
    ['busy.test', [429, {}, { 'retry-after': '300' }], 'Try again in 5 minutes'],
  ]) {
    await network.setFaults({ answers: { '/.well-known/atproto-did': answer } });
    await player.app.fill('Handle, DID or server', handle);
    await player.app.press('Continue in browser');
    await player.app.see(words, 'dialog');
  }

  await network.setFaults({ answers: {}, scope: 'atproto' });
  await player.signIn(account);
  await player.app.see('did not let Turnery write', 'dialog');
  expect(existsSync(player.grantFile)).toBe(false);

  await network.setFaults({ scope: null });
  await player.signIn(account);
  await player.app.see('Signed in as lee.test');
  // The tokens are for a server that the account's document no longer names.
  await editTokens(player, { aud: network.at.web });
  expect(await isLapsed(player)).toBe(false);
  expect(await publish(player, account)).toContain('has lapsed');
  expect(await isLapsed(player)).toBe(true);
});

test('with clocks apart and the site a static file, it signs in, refreshes, keeps nonces, and lapses as Cocoon says', async () => {
  const { network } = world;
  const file = execFileSync(binary('turnery-server'), ['client-metadata', network.at.site]);
  await network.server.stop();
  await network.setFaults({ metadata: JSON.parse(file), secondsAhead: 600 });
  const { account, player } = await Player.signedIn(world, 'max.test');

  await editTokens(player, { access_token: 'no-longer-good' });
  expect(await isLapsed(player)).toBe(false);
  expect(await publish(player, account)).toBe(null);
  await network.requests();
  expect(await publish(player, account)).toBe(null);
  const writes = (await network.requests()).filter((asked) => asked.includes('putRecord'));
  expect(writes).toEqual(['pds /xrpc/com.atproto.repo.putRecord 200']);
  expect(await account.records(SCENARIO)).toHaveLength(2);

  await editTokens(player, { access_token: 'no-longer-good' });
  for (const [answer, words, lapses] of [
    [[429, { error: 'RateLimitExceeded' }, { 'retry-after': '7200' }], 'in 2 hours', false],
    [[400, { error: 'invalid_client_metadata' }], 'invalid_client_metadata', false],
    [[400, { error: 'Session expired' }], 'has lapsed', true],
  ]) {
    await player.app.find('Account');
    await network.setFaults({ answers: { '/oauth/token': answer } });
    expect(await publish(player, account)).toContain(words);
    expect(await isLapsed(player)).toBe(lapses);
  }
});
