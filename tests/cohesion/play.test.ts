import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { App, Key, REQUEST, STOPPED_CLOCK } from '../support/app';
import { begin, choose, Player } from './player';

test(
  'a game is played by pointer and keys, and its stored replay gives the score shown',
  { tags: 'both' },
  async () => {
    const player = await Player.open('seed=1234&k=4&level=1', {
      preferences: { theme: 'dark' },
      env: STOPPED_CLOCK,
    });
    const { app } = player;
    const plan = JSON.parse(
      app.desktop.cli('cohesion', 'autoplay', '--seed', 1234, '--pieces', 200),
    );
    const file = join(app.desktop.home, 'replay.json');
    const verify = (replay) => {
      writeFileSync(file, JSON.stringify(replay));
      return JSON.parse(app.desktop.cli('cohesion', 'verify', file));
    };
    const firstUse = plan.moves.findIndex((move) => move.use);
    const levelUp = plan.moves.findIndex(
      (_, count) => verify({ ...plan, moves: plan.moves.slice(0, count) }).level > 1,
    );
    const moves = plan.moves.slice(0, Math.max(firstUse + 2, levelUp));

    await app.screenshot('cohesion-start');
    await begin(app);
    await player.play(moves.slice(0, levelUp - 1));
    await player.lineUp(moves[levelUp - 1].place);
    await app.screenshot('cohesion-play');
    await player.play([moves[levelUp - 1]]);
    await player.told('Level 2!');
    await app.screenshot('cohesion-clear');
    await player.play(moves.slice(levelUp));
    await app.press('Pause');
    await app.press('End run');
    await app.see('Personal best');
    await app.see('Standard board, k = 4 · from level 1 · seed 1234');
    await app.screenshot('cohesion-result');

    const [stored] = await player.runs(1);
    const withoutTimes = (list) => list.map(({ place, use }) => place ?? use);
    expect(withoutTimes(stored.moves)).toEqual(withoutTimes(moves));
    expect(stored.assisted).toBeUndefined();
    const { score, faces } = verify(stored);
    expect(faces).toBeGreaterThanOrEqual(5);
    expect([stored.score, Number((await app.text('strong.score')).replace(/\D/g, ''))]).toEqual([
      score,
      score,
    ]);
  },
);

test('left alone, a run places once, strikes out, and can be played again', async () => {
  const player = await Player.open('seed=1234&level=20');
  const { app } = player;
  await app.keys(Key.Space);
  await player.told('Strike 1');
  await app.screenshot('cohesion-strike');
  await app.see('Three strikes');
  const [{ moves }] = await player.runs(1);
  expect(moves).toEqual([
    { place: [165, 166, 167, 168], ms: 4000 },
    ...Array(3).fill({ miss: true }),
  ]);

  await app.press('Play again');
  await app.find('Start');
  const again = await player.status();
  expect(again).toMatchObject({ startingLevel: 20, pieces: 0, strikes: 0 });
  expect(again.seed).not.toBe(1234);
});

test('deadlines are played out in Rust while the web view stalls', { tags: 'both' }, async () => {
  const player = await Player.open('seed=7&k=1&level=20');
  await begin(player.app);
  await player.app.wait(`document.querySelector('[aria-label="Time left"]')`);
  await player.app.js(`const end = Date.now() + 9000; while (Date.now() < end);
    window.dispatchEvent(new KeyboardEvent('keydown', { code: 'Space' }));
    window.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyP', key: 'p' }));`);
  await player.app.press('End run');
  const [{ moves }] = await player.runs(1);
  expect(moves.length).toBeGreaterThanOrEqual(2);
  expect(moves.every(({ ms }) => ms === 4000)).toBe(true);
});

test(
  'a result gives the time that the Library does, which ends with the last move',
  { tags: 'browser' },
  async () => {
    const player = await Player.open('seed=7&k=1', { env: STOPPED_CLOCK });
    const { app } = player;
    await begin(app);
    await player.passTime(3);
    await app.press('Place');
    await player.told('Four faces at once');
    await player.passTime(3);
    await app.press('Pause');
    await app.press('End run');
    await app.find('Review');
    const [shown] = (await app.text('main')).match(/0:0\d/);
    await app.openLink('turnery://library?tab=runs');
    await app.see(`4 faces in ${shown}`);
  },
);

test('a click places, a drag only turns, and a blocked or held Place does nothing', async () => {
  const player = await Player.open('seed=1234', { env: STOPPED_CLOCK });
  const { app } = player;
  await app.click(player.near(0, 0));
  await player.told('Press Start to begin');
  await begin(app);
  expect(await app.text('.message')).not.toContain('Press Start');
  await app.drag(player.near(0, 0), player.near(40, 0), player.near(0, 0));
  await app.click(player.near(-420, 200));
  expect(await player.filled()).toBe(0);
  await app.click(player.near(0, 0));
  await expect.poll(player.filled).toBe(4);

  await app.click(player.near(0, 0));
  await player.told('A cell is already occupied');
  await app.screenshot('cohesion-blocked');
  await app.mouse(player.near(0, 190));
  await app.js(
    `window.dispatchEvent(new KeyboardEvent('keydown', { code: 'Space', repeat: true }))`,
  );
  expect((await player.view()).ghost.free).toBe(true);
  expect(await player.status()).toMatchObject({ pieces: 1, strikes: 0 });
});

test('a pause hides the board and stops the clock; Restart asks, then deals the same again', async () => {
  const player = await Player.open('seed=1234');
  const { app } = player;
  const dealt = (await player.status()).next;
  await begin(app);
  await app.keys(Key.Space, 'p');
  await app.see('Paused');
  await app.screenshot('cohesion-paused');
  expect(await app.js(`return getComputedStyle(document.querySelector('canvas')).visibility`)).toBe(
    'hidden',
  );
  const { clock } = await player.status();
  const idle = await app.countDrawing(() => app.frames(30));
  expect([idle.frames, (await player.status()).clock]).toEqual([0, { ...clock, deadlineMs: null }]);
  await app.keys(Key.Escape);
  await expect.poll(async () => (await player.view()).status.phase).toBe('running');

  await choose(app, 'Restart');
  await app.press('Keep it');
  expect((await player.status()).pieces).toBe(1);
  await choose(app, 'Restart');
  await app.press('Leave run');
  await app.find('Start');
  expect(await player.status()).toMatchObject({ seed: 1234, pieces: 0, next: dealt });
});

test('200 inputs in a burst lead to the same board as the same inputs one by one', async () => {
  const player = await Player.open('mode=free&k=8');
  const { app } = player;
  let state = 1;
  const random = (below) => (state = (state * 48271) % 2147483647) % below;
  const keys = ['KeyR', 'KeyF', 'Space', 'Space', 'Digit1', 'Digit2'];
  const inputs = Array.from({ length: 200 }, () =>
    random(2) ? player.near(random(400) - 200, random(400) - 200) : keys[random(keys.length)],
  );
  const script = `const [inputs, isSlow] = arguments; return (async () => {
    for (const input of inputs) {
      document.querySelector('.stage').dispatchEvent(Array.isArray(input)
        ? new PointerEvent('pointermove', { clientX: input[0], clientY: input[1], pointerType: 'mouse' })
        : new KeyboardEvent('keydown', { code: input, bubbles: true }));
      if (isSlow) await ${REQUEST}('LibraryTrouble').then(() => new Promise((next) => setTimeout(next, 5)));
    }
    document.querySelector('[aria-label=Crown]').click();
  })()`;
  const boards = [];
  for (const isSlow of [false, true]) {
    await app.js(script, inputs, isSlow);
    await app.wait(`document.querySelector('[aria-label=Crown][aria-pressed=true]')`);
    const { tiles, ghost } = await player.view();
    boards.push({ tiles, ghost });
    await choose(app, 'Restart');
    await app.press('Replace board');
    await expect.poll(player.filled).toBe(0);
    await app.wait(`document.querySelector('[aria-label=Ribbon][aria-pressed=true]')`);
  }
  expect(boards[0].tiles.filter(Boolean).length).toBeGreaterThan(30);
  expect(boards[0]).toEqual(boards[1]);
});

test('New game takes k, level and seed, and the board is one draw call at any size', async () => {
  const app = await App.open();
  await app.find('Start');
  await app.press('New game');
  await app.fill('Board size k', 1);
  await app.see('never fills');
  await app.fill('Seed', '4294967296');
  await app.see('A seed is a whole number');
  await app.screenshot('cohesion-new-game');
  await app.press('Cancel');
  for (const k of [1, 16]) {
    await (k === 1 ? app.press('New game') : choose(app, 'New game'));
    await app.fill('Board size k', k);
    await app.fill('Starting level', 3);
    await app.fill('Seed', ' 42 ');
    await app.press('Create game');
    await app.see('Timed run', '[aria-label=Ready]');
    await expect
      .poll(() => new Player(app).view())
      .toMatchObject({ k, status: { play: { startingLevel: 3, seed: 42 } } });
    for (const view of ['2D', '3D']) {
      const drawn = await app.countDrawing(() => app.press(view).then(() => app.frames(3)));
      expect(drawn.frames).toBeGreaterThan(0);
      expect(drawn.calls).toBe(drawn.frames);
      await app.screenshot(`cohesion-k${k}-${view}`);
    }
  }
});

test('a lost WebGL context comes back with the same picture', async () => {
  const { app } = await Player.open('mode=free');
  await app.keys(Key.Space);
  await app.find('Undo');
  await app.frames(30);
  const before = await app.screenshot();
  await app.js(`const canvas = document.querySelector('canvas');
    const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    canvas.addEventListener('webglcontextlost', () => setTimeout(() => loser.restoreContext(), 50));
    loser.loseContext();
    return new Promise((restored) => canvas.addEventListener('webglcontextrestored', () => restored(null)));`);
  await expect.poll(async () => (await app.screenshot()).data.equals(before.data)).toBe(true);
});
