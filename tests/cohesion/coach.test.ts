import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { App, Key, STOPPED_CLOCK } from '../support/app';
import { begin, choose, Player, seeGame } from './player';

async function tabTo(app, name) {
  for (
    let presses = 0;
    (await app.js('return document.activeElement.innerText')).trim() !== name;
    presses++
  ) {
    if (presses > 40) throw new Error(`Tab never reaches ${name}`);
    await app.keys(Key.Tab);
  }
}

test('a newcomer finishes the tutorial by keyboard alone, and is led on to a puzzle', async () => {
  const app = await App.open();
  await app.find('Board');
  await tabTo(app, 'Learn to play');
  await app.keys(Key.Enter);
  const { Up, Down, Left, Right } = Key;
  for (const [title, keys, verdict] of [
    ['Place a piece', [], 'Next'],
    ['Rotate it', [], 'Try again'],
    ['Rotate it', ['r'], 'Next'],
    ['Cross an edge', [Right, Right], 'Next'],
    ['Clear a face', [Down, 'r'], 'Next'],
    ['Clear two at once', [Left, Left], 'Next'],
    ['Use the saved piece', ['1', Right, Right, Right, Up], 'On to puzzles'],
  ]) {
    await app.see(title, 'h1');
    await app.wait(`document.activeElement.matches('.stage')`);
    await app.keys(...keys);
    await app.screenshot(`tutorial-${title.replaceAll(' ', '-')}`);
    await app.keys(Key.Space);
    if (verdict === 'On to puzzles') break;
    await expect.poll(() => app.js('return document.activeElement.innerText.trim()')).toBe(verdict);
    await app.keys(Key.Space);
    if (title !== 'Cross an edge') continue;
    await app.press('Cohesion');
    await app.see('Go on from lesson 4 of 6');
    await app.press('Learn to play');
  }
  await app.find('On to puzzles');
  await app.screenshot('tutorial-end');
  await app.keys('n');
  await app.see('Fill the gap');
});

test('a hint asks first, turns the view to its placement, and makes the run assisted', async () => {
  const player = await Player.open('seed=1234', {
    env: STOPPED_CLOCK,
    preferences: { reduceMotion: true },
  });
  const { app } = player;
  await begin(app);
  await app.keys('h');
  await app.press('Show hint');
  await app.see('Place it here');
  await app.screenshot('coach-hint');
  await app.see('leaves a face 12 cells from clearing');
  const place = (await player.view()).ghost.cells;
  await app.mouse(player.near(1, 1));
  await expect.poll(async () => place.includes((await player.view()).ghost.pointer)).toBe(true);
  await app.keys('p');
  await app.press('End run');
  expect((await player.runs(1))[0].assisted).toBe(true);
});

test('an imported run is watched, scrubbed, reviewed and taken up as practice', async () => {
  const app = await App.open({ args: ['turnery://library'] });
  // The ribbon shuts cell 160 in, between itself and the starting cells beyond both seams.
  const moves = [{ place: [162, 163, 167, 168], ms: 900 }, { miss: true }];
  const file = join(app.desktop.home, 'run.json');
  const start = { format: 1, k: 4, seed: 1234, level: 1, occupied: [95, 96] };
  writeFileSync(file, JSON.stringify({ ...start, moves }));
  await app.press('Import file');
  await app.chooseFile('Open', file);
  await app.press('Dismiss');
  await app.press('Watch');
  await app.see('Move 2 of 2');
  await app.fill('Speed', 1600);
  await app.see('End of the run');
  await app.press('Review');
  await app.see('no dealt piece can fill');
  await app.js(`document.querySelector('.mistake').click()`);
  await app.see('Move 1 of 2');
  await app.screenshot('coach-review');
  await app.press('Better');
  await app.see('The ribbon goes here');
  await app.screenshot('coach-review-better');
  await app.see('was lost: a strike');
  await app.press('2D');
  await app.fill('Move', 1);
  await app.see('Move 2 of 2');
  await app.press('Play from here');
  await app.see('Practice', '[aria-label=Ready]');
  const player = new Player(app);
  expect([await player.filled(), (await player.status()).clock]).toEqual([6, null]);
});

test('the daily challenge starts a streak, and the progress page charts it', async () => {
  const app = await App.open();
  await app.press('Progress');
  await app.see('No scores yet');
  await app.press('Play the daily');
  await seeGame(app, new Date().toISOString().slice(0, 10).replaceAll('-', ''));
  await begin(app);
  await app.keys(Key.Space, 'p');
  await app.press('End run');
  await app.see('1-day streak');
  await choose(app, 'Progress');
  await app.see('Personal bests');
  expect(await app.js(`return document.querySelectorAll('svg[role=img] circle').length`)).toBe(1);
  await app.screenshot('coach-progress');
});

test('keys can be rebound, and a screen reader is told what the ghost shows', async () => {
  const player = await Player.open('mode=free');
  const { app } = player;
  await app.see('Free. Ribbon, turned 0 degrees. Face 10, cell 6.', '.announcer');
  await app.press('Settings');
  await app.press('Flip\nF');
  await app.keys('r');
  await app.see('will have F.', 'dialog');
  await app.screenshot('settings-key-in-use');
  await app.press('Cancel');
  await app.press('Flip\nF');
  await app.keys('r');
  await app.press('Change both');
  await app.press('Reset keys');
  await app.find('Flip\nF');
  await app.press('Undo');
  await app.find('Rotate clockwise\nF');
  await app.press('Cohesion');
  await app.wait(`document.activeElement.matches('.stage')`);
  await app.keys('r', Key.Space);
  await app.see('Blocked. Ribbon, turned 0 degrees, flipped.', '.announcer');
});

test('a gamepad works the game and its menus', async () => {
  const player = await Player.open('seed=1234', { env: STOPPED_CLOCK });
  const { app } = player;
  await app.js(`window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [pad];
    window.dispatchEvent(new Event('gamepadconnected'));`);
  const INDEX = { a: 0, b: 1, y: 3, start: 9, right: 15 };
  const press = (button) =>
    app.js(`return (async () => { for (const pressed of [true, false]) {
      pad.buttons[${INDEX[button]}].pressed = pressed;
      await new Promise(requestAnimationFrame);
    } })()`);
  await press('a');
  await app.find('Pause');
  for (const button of ['b', 'y', 'right']) await press(button);
  await expect
    .poll(async () => (await player.view()).ghost)
    .toMatchObject({ pointer: 167, orientation: { rotation: 1, mirrored: true } });
  await app.js('pad.axes[0] = -1');
  await expect.poll(async () => (await player.view()).ghost.face).not.toBe(10);
  await app.js('pad.axes[0] = 0');
  for (const button of ['a', 'start']) await press(button);
  await app.see('Paused');
  for (const button of ['right', 'right', 'a']) await press(button);
  expect((await player.runs(1))[0].moves).toHaveLength(1);
});
