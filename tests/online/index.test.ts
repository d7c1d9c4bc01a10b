import { expect, test } from 'vitest';
import { until } from '../support/desktop';
import { Network, RUN } from './network';
import { runRecord, tinyReplay } from './runs';

test('the index follows the real PDS, and a backfill from nothing agrees with it', async ({
  onTestFinished,
}) => {
  const network = await Network.start();
  onTestFinished(() => network.close());
  const [gus, hal, ivy] = await Promise.all(
    ['gus.test', 'hal.dns.test', 'ivy.test'].map((handle) => network.createAccount(handle)),
  );
  const put = (account, rkey, record) =>
    account.call('repo.putRecord', { repo: account.did, collection: RUN, rkey, record });
  const standings = async (server = network.server) =>
    (await server.get('/api/standings?k=1')).runs;
  const comesTo = (rows) =>
    expect
      .poll(async () => (await standings()).map(({ name, score }) => `${name} ${score}`))
      .toEqual(rows);

  await put(gus, 'boast', runRecord(tinyReplay(1, 1), 999_999));
  await put(gus, 'illegal', { ...runRecord(tinyReplay(2, 30)), seed: 3 });
  await put(gus, 'best', runRecord(tinyReplay(4, 4)));
  await put(hal, 'run', runRecord(tinyReplay(5, 3)));
  await put(ivy, 'run', runRecord(tinyReplay(6, 2)));
  // The size of 100,000 moves on a nearly full k = 16 board. The PDS takes it; the index does not.
  const occupied = Array.from({ length: 5120 }, (_, cell) => cell).filter((cell) => cell % 256);
  await put(ivy, 'largest', { ...runRecord(tinyReplay(7, 100_000)), setup: { k: 16, occupied } });
  await comesTo(['gus.test 11200', 'hal.dns.test 6400', 'ivy.test 3200']);

  await gus.call('repo.deleteRecord', { repo: gus.did, collection: RUN, rkey: 'best' });
  await hal.call('identity.updateHandle', { handle: 'harold.test' });
  await ivy.call('server.deactivateAccount', {});
  const joy = await network.createAccount('joy.test');
  await put(joy, 'run', runRecord(tinyReplay(8, 2)));
  await comesTo(['harold.test 6400', 'joy.test 3200', 'gus.test 1600']);
  // The relay goes on listing this account, and its PDS goes on serving it.
  await network.takeDownAtRelay(joy);
  await comesTo(['harold.test 6400', 'gus.test 1600']);

  // This stream tells nothing of the past, so all must come from the relay and the PDS.
  const fresh = await network.startServer(undefined, `${network.at.jetstream}?cursor=Infinity`);
  await until(async () => (await standings(fresh)).length === 2);
  expect(await standings(fresh)).toEqual(await standings());
});
