// What the other tests trust the driver to do.
import { expect, test } from 'vitest';
import { App, STOPPED_CLOCK } from './support/app';

const LIBRARY = 'crates/library/tests/store/fixtures/format-1.sqlite';

test(
  'a library is given and read, the clock stops, and a covered control is refused',
  { tags: 'both' },
  async () => {
    const app = await App.open({ library: LIBRARY, env: STOPPED_CLOCK });
    await app.see('Paused');
    expect(await app.cli('library', 'runs')).toContain('"score":');
    const batch = { view: 0, number: 0, seen: null, inputs: [] };
    expect((await app.request('LinkCohesion', batch)).nowMs).toBe(0);

    await app.js(`const cover = document.body.appendChild(document.createElement('div'));
    cover.style.cssText = 'position: fixed; inset: 0; z-index: 9999'`);
    await expect(app.press('Library')).rejects.toThrow(/is covered by|click intercepted/);
  },
);

test('an uncaught error and a refusal by the policy are faults', { tags: 'browser' }, async () => {
  const app = await App.open({ args: ['turnery://settings'] });
  await app.js(`setTimeout(() => { throw new Error('Uncaught'); });
    document.body.setAttribute('style', 'color: red');`);
  const { faults } = app.window;
  await expect.poll(() => faults.join()).toMatch(/Uncaught/);
  await expect.poll(() => faults.join()).toMatch(/Content Security Policy/);
  faults.length = 0;
});
