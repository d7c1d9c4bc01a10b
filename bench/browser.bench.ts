import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { App, newDesktop, REQUEST, until } from '../tests/support/app';
import { Host } from '../tests/support/site';
import { isCached } from '../tests/web/visit';
import { launch } from './support/crowded';
import { inPage, median, pause, sideBySide } from './support/measure';
import { countRow, ratioRow } from './support/table';

const GAME = 'turnery://cohesion?seed=1';
const open = (options) => App.open({ shell: 'browser', args: [GAME], ...options });

test('bytes before Cohesion is playable', async () => {
  const app = await open();
  await app.find('Start');
  const { asked, folder } = app.desktop.host;
  const files = [...new Set(asked)].map((path) => join(folder, path)).filter(existsSync);
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  countRow(
    'Browser: MB before Cohesion is playable, gzipped',
    Number((bytes / 1e6).toFixed(2)),
    1.8,
  );
});

/** Notes when the frame with the first drawing in it has been painted, and nothing covers it. */
function noteFirstFrame() {
  const gl = WebGL2RenderingContext.prototype;
  const { clear } = gl;
  gl.clear = async function (...args) {
    clear.apply(this, args);
    if (!this.canvas.isConnected) return;
    gl.clear = clear;
    await null;
    // Reading a pixel waits for the shaders, as showing it must.
    this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
    do await new Promise(requestAnimationFrame);
    while (document.getElementById('loading'));
    window.shownMs = performance.now();
  };
}

test('a later visit', async () => {
  const app = await open({ before: noteFirstFrame, caches: true });
  await isCached(app);
  const bare = await Host.start(new URL('baseline/page', import.meta.url).pathname);
  onTestFinished(() => bare.stop());
  const { page, address } = app.window;
  const visit = (to) => async () => {
    await page.goto('about:blank');
    await pause(300);
    await page.goto(to);
    await pause(500);
    return until(() => app.js('return window.shownMs'));
  };
  const visits = [visit(address), visit(bare.address)];
  await sideBySide(3, ...visits);
  const times = (await sideBySide(21, ...visits)).map(median);
  ratioRow('Browser: a later visit, to a playable board', times, 'ms', 1.5);
});

/** Moves come a frame apart, as a player's do. Null stands for an empty message to an idle worker. */
async function timeMoves(batches) {
  const times = [];
  for (const inputs of batches) {
    await new Promise((wake) => setTimeout(wake, 16));
    const gestures = inputs?.map((input) => ({ input, atMs: 2 ** 40 }));
    const batch = { view: 1, number: ++window.batches, seen: window.seen, inputs: gestures };
    const start = performance.now();
    const update = await (inputs ? window.send('LinkCohesion', batch) : window.echo());
    times.push(performance.now() - start);
    window.seen = update?.revision ?? window.seen;
  }
  return times;
}

/** The clock counts in tenths of a millisecond, so this is the mean of the middle half. */
function middle(times) {
  const half = times.toSorted((a, b) => a - b).slice(times.length / 4, -times.length / 4);
  return half.reduce((sum, ms) => sum + ms) / half.length;
}

test('a round trip in a browser', async () => {
  const app = await open({ args: ['turnery://settings'] });
  const script = { contentType: 'text/javascript', body: 'onmessage = () => postMessage(null)' };
  await app.window.page.route('**/echo.js', (route) => route.fulfill(script));
  await app.js(`const worker = new Worker('echo.js');
    const echo = () => new Promise((hear) => { worker.onmessage = () => hear(); worker.postMessage(null); });
    Object.assign(window, { echo, send: ${REQUEST}, batches: 0, seen: null });`);
  const places = Array(20).fill([{ type: 'place', deadlines: 0 }]);
  const ours = async () => {
    // At k = 1 no placement is refused.
    await launch(app, { type: 'timed', k: 1, level: 1, seed: 1, practice: false });
    await inPage(app, timeMoves, [[{ type: 'play' }]]);
    return inPage(app, timeMoves, places);
  };
  const empty = () => inPage(app, timeMoves, Array(places.length).fill(null));
  const times = (await sideBySide(15, ours, empty)).map(middle);
  const { snapshot } = await app.request('LinkCohesion', { view: 2, number: 1, inputs: [] });
  expect(snapshot.status.play.pieces).toBe(places.length);
  ratioRow('Browser: a Place’s round trip, against an empty message', times, 'ms', 2, {
    orUnder: 1,
  });
});

test('verifying 100,000 moves in a browser', async () => {
  // The planner takes a minute over it, so it is kept.
  const file = join(process.env.TURNERY_BENCH_LIBRARY, '../longest-run.json');
  if (!existsSync(file)) {
    const run = JSON.parse(
      (await newDesktop()).cli('cohesion', 'autoplay', '--seed', 1, '--pieces', 100_000),
    );
    writeFileSync(file, JSON.stringify({ ...run, moves: run.moves.slice(0, 100_000) }));
  }
  expect(JSON.parse(readFileSync(file, 'utf8')).moves).toHaveLength(100_000);
  const verifying = [];
  for (const shell of ['browser', 'native']) {
    const app = await App.open({ shell, args: ['turnery://library'] });
    await app.press('Import file');
    await app.chooseFile('Open', file);
    await app.see('Imported the run');
    const query = { search: '', after: null };
    const [{ id }] = (await app.request('ListItems', { kind: 'run', query })).items;
    await app.press('Settings');
    const script = `const start = performance.now();
      return ${REQUEST}('OpenInViewer', arguments[0]).then(() => performance.now() - start)`;
    verifying.push(() => app.js(script, { watch: { type: 'run', id } }));
  }
  await sideBySide(3, ...verifying);
  const times = (await sideBySide(15, ...verifying)).map(median);
  ratioRow('Browser: reading and verifying 100,000 moves, against the app', times, 'ms', 2);
});
