import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { importList, openBookcase } from './bookcase/room';
import { Room } from './cube/room';
import { Key } from './support/app';

const example = (name) => resolve('crates/cli/tests/fixtures/files', name);

test('another timer’s export is named, and its sets are in order', async () => {
  const room = await Room.open();
  const { app } = room;
  await app.press('Timer');
  await room.choose('Import solves');
  await app.chooseFile('Open', example('nanotimer.csv'));
  await app.see('from Nano Timer', 'dialog');
  await app.see('taken as local time', 'dialog');
  await app.resize(360, 640);
  await app.screenshot('import-timer');
  await app.press('Done');
  await app.see('14 solves, 1 DNF');
  await app.find('Solve 14: 19.03');
});

test('a workbook of books is read, and a list in another encoding says how to save it', async () => {
  const app = await openBookcase();
  await importList(app, example('books-xlsx.xlsx'));
  await app.see('Read 5 books from Goodreads.');
  await app.screenshot('import-books');

  const file = join(app.desktop.home, 'list.csv');
  writeFileSync(file, 'Title\nLes Misérables', 'latin1');
  await importList(app, file);
  await app.see('Line 2: this is not UTF-8 text');
  await app.see('Read 5 books from Goodreads.');
});

test('an address fills the algorithm and its set-up, whether pasted or typed', async () => {
  const room = await Room.open();
  const { app } = room;
  const value = async (name) => app.js('return arguments[0].value', await app.find(name));
  const fields = async () => [await value('Set-up'), await value('Algorithm')];
  await app.press('Algorithms');
  await app.fill('Algorithm', 'https://alpha.twizzle.net/edit/?setup-alg=F2&alg=%28R+U%27%29x3');
  await expect.poll(fields).toEqual(['F2', "(R U')x3"]);
  await app.see('0 of 6 moves');
  expect(await room.state()).toBe(room.apply('F2'));
  await app.screenshot('import-address');

  await app.fill('Algorithm', '');
  await app.keys(...'alg.cubing.net/?alg=r-u2', Key.Tab);
  await expect.poll(fields).toEqual(['', "r'u2"]);

  await app.fill('Algorithm', 'https://alg.cubing.net/?alg=R&puzzle=4x4x4');
  await app.see('is for “4x4x4”');
});
