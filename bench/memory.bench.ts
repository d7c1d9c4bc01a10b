import { expect, test } from 'vitest';
import { begin, Player } from '../tests/cohesion/player';
import { App } from '../tests/support/app';
import { CROWDED, launch } from './support/crowded';
import { inPage, median, openBaseline, pause } from './support/measure';
import { memory } from './support/memory';
import { ratioRow } from './support/table';

async function samples(app, seconds) {
  const megabytes = [];
  while (megabytes.length < seconds) megabytes.push(await pause(1000).then(() => memory(app)));
  return megabytes;
}

/** Each runs alone, or the two would share their libraries' pages. */
test('in play', async () => {
  const whileDrawing = async (app) => {
    const megabytes = median(await samples(app, 20));
    await app.desktop.close();
    return megabytes;
  };
  const ours = async () => {
    // A `Player` would copy the board's geometry through the driver, which takes 20 MB.
    const app = await App.open({ args: ['turnery://cohesion?seed=1&k=16'] });
    await app.find('Start');
    await launch(app, CROWDED);
    await begin(app);
    return whileDrawing(app);
  };
  const theirs = async () => {
    const baseline = await openBaseline();
    await inPage(baseline, function spin() {
      window.turn();
      requestAnimationFrame(spin);
    });
    return whileDrawing(baseline);
  };
  ratioRow('Memory (PSS) in play at k = 16', [await ours(), await theirs()], 'MB', 1.15);
});

/** Done in the page, because WebDriver's own clicks and scripts would add to the memory. */
async function changeRoomTenTimes() {
  const rooms = document.querySelectorAll('header nav > button');
  for (const room of [1, 2, 0, 2, 1, 0, 1, 2, 1, 0]) {
    const left = document.querySelector('.stage');
    rooms[room].click();
    while ([null, left].includes(document.querySelector('.stage')))
      await new Promise(requestAnimationFrame);
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  }
}

async function place(count) {
  for (let move = 0; move < count; move++) {
    window.dispatchEvent(new KeyboardEvent('keydown', { code: 'Space' }));
    if (move % 10 === 0) await new Promise(requestAnimationFrame);
  }
}

async function lateAndEarly() {
  // At k = 1 every placement clears, so the board never fills. A seated `Player` would keep every
  // text that the page has shown.
  const app = await App.open({ args: ['turnery://cohesion?seed=7&k=1'] });
  await begin(app);
  const tenChangesAnd500Moves = async () => {
    await inPage(app, changeRoomTenTimes);
    await begin(app, 'Resume');
    await inPage(app, place, 500);
  };
  const atRest = async () => {
    await app.keys('p');
    const megabytes = median(await samples(app, 5));
    await begin(app, 'Resume');
    return megabytes;
  };
  await tenChangesAnd500Moves();
  const early = await atRest();
  for (let more = 0; more < 9; more++) await tenChangesAnd500Moves();
  const late = await atRest();
  expect((await new Player(app).status()).pieces).toBeGreaterThanOrEqual(5000);
  await app.desktop.close();
  return [late, early];
}

test('after long use', { timeout: 900_000 }, async () => {
  // A reading moves by 25 MB with how lately garbage was collected, so one launch says little.
  const launches = [await lateAndEarly(), await lateAndEarly(), await lateAndEarly()];
  const medians = [0, 1].map((side) => median(launches.map((launch) => launch[side])));
  const what = 'Memory after 100 room changes and 5,000 moves, against after ten and 500';
  ratioRow(what, medians, 'MB', 1.05);
});
