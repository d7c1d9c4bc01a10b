import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { App, newDesktop } from '../support/app';
import { finishedRuns } from './visit';

const FIXTURE = new URL(
  '../../crates/library/tests/store/fixtures/format-2.sqlite',
  import.meta.url,
);

async function drop(app, path) {
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await app.window.cdp.send('Input.dispatchDragEvent', { type, x: 200, y: 300, data });
  }
}

/** Every row that a player made, without its place in its table. */
function rowsOf(desktop, file) {
  const script = `import sqlite3, sys
db = sqlite3.connect(sys.argv[1])
for table in ['items', 'practice_sets', 'solves', 'states', 'journal']:
    names = [c[1] for c in db.execute(f'PRAGMA table_info({table})') if c[1] != 'position']
    for row in db.execute(f'SELECT {", ".join(names)} FROM {table}'): print(table, row)`;
  const rows = desktop.run('python3', '-c', script, file).split('\n');
  return rows.filter((row) => !row.startsWith("states ('preferences'")).toSorted();
}

test('a backup goes from the desktop to a browser and back, whole', async () => {
  const desktop = await newDesktop({ hasDisplay: true });
  const [there, back, again] = ['there', 'back', 'again'].map((it) =>
    join(desktop.home, `${it}.turnery`),
  );
  desktop.cli('library', 'import', FIXTURE.pathname);
  const native = await App.open({
    desktop,
    shell: 'native',
    preferences: { page: 'cube', theme: 'dark' },
  });
  await native.press('Scramble');
  await native.see('Mixed');
  await native.press('Library');
  await native.press('Back up');
  await native.chooseFile('Save', there);
  await native.see('Saved a backup');
  await native.kill();

  const app = await App.open({ args: ['turnery://library'] });
  await app.press('Import backup');
  await app.chooseFile('Open', there);
  await app.see('Added');
  expect(await app.js('return document.documentElement.dataset.theme')).toBe('dark');
  await app.press('Back up');
  await app.chooseFile('Save', back);
  app.desktop.cli('library', 'import', back);
  app.desktop.cli('library', 'backup', again);

  const rows = rowsOf(desktop, there);
  expect(new Set(rows.map((row) => row.split(' ')[0])).size).toBeGreaterThanOrEqual(4);
  expect(rowsOf(desktop, back)).toEqual(rows);
  expect(rowsOf(desktop, again)).toEqual(rows);
});

test('a dropped replay has the result that the native build gives it', async () => {
  const app = await App.open({ args: ['turnery://library'] });
  const file = join(app.desktop.home, 'run.json');
  writeFileSync(
    file,
    app.desktop.cli('cohesion', 'autoplay', '--seed', 4_000_000_000, '--pieces', 300),
  );
  const { score, pieces, faces, level } = JSON.parse(app.desktop.cli('cohesion', 'verify', file));
  await drop(app, app.desktop.home);
  await app.see('is a folder');
  await drop(app, file);
  await app.see('Imported the run');
  expect(score).toBeGreaterThan(0);
  expect((await finishedRuns(app))[0].summary).toMatchObject({ score, pieces, faces, level });
});

test('15,000 solves import with progress and frames, and an import can be cancelled', async () => {
  const app = await App.open({ args: ['turnery://cube?tab=timer'] });
  const file = join(app.desktop.home, 'years.txt');
  const solve = (_, i) => [
    [0, 9000 + ((i * 7919) % 4000)],
    "R U R' F2",
    '',
    1_600_000_000 + 60 * i,
  ];
  writeFileSync(file, JSON.stringify({ session1: Array.from({ length: 15_000 }, solve) }));
  await app.find('Type a time');
  // Cancel is pressed as soon as there is one, so that no machine can be too quick for it.
  await app.js(`const watch = new MutationObserver(() => {
      const cancel = [...document.querySelectorAll('dialog button')].find((it) => it.innerText === 'Cancel');
      if (cancel) { watch.disconnect(); cancel.click(); window.wasCancelled = true; }
    });
    watch.observe(document.body, { childList: true, subtree: true });`);
  await drop(app, file);
  await app.wait(`window.wasCancelled && !document.querySelector('dialog[open]')`);
  await app.see('No solves in this set yet');

  await app.js(`window.steps = new Set();
    new MutationObserver(() => steps.add(document.querySelector('dialog progress')?.value || 0))
      .observe(document.body, { attributes: true, childList: true, subtree: true });`);
  await drop(app, file);
  await app.see('Added 15,000 solves', 'dialog');
  expect(await app.js('return steps.size')).toBeGreaterThan(10);
});

test('a phone saves through its share sheet, and closing that saves nothing', async () => {
  const before = () => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (!window.isWilling) throw new DOMException('', 'AbortError');
      window.shared = [file.name, await file.slice(0, 15).text()];
    };
  };
  const app = await App.open({ args: ['turnery://settings'], phone: true, before });
  await app.press('Back up');
  await app.request('ExportBackup');
  await app.see('You have made no backup here');
  await app.js('window.isWilling = true');
  await app.press('Back up');
  await app.see('Last backup:');
  const signature = readFileSync(FIXTURE, 'latin1').slice(0, 15);
  expect(await app.js('return shared')).toEqual(['Turnery library.turnery', signature]);
});
