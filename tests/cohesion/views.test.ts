import { Quaternion, Vector2, Vector3 } from 'three';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Lens } from '../../ui/src/cohesion/board/lens';
import { PROJECTIONS } from '../../ui/src/cohesion/board/projection';
import { App, Key } from '../support/app';
import { layoutFaults } from './layout';
import { begin, loadSolid, Player } from './player';

const TOWARD_PLAYER = new Vector3(0, 0, 1);
const facing = (place) =>
  new Quaternion().setFromUnitVectors(place.clone().normalize(), TOWARD_PLAYER);

test("every cell's centre and inset corners survive project-then-pick, in both views", async () => {
  const app = await App.open();
  for (const k of [1, 4, 16]) {
    const solid = await loadSolid(app, k);
    const { corners, centre } = solid.face(7);
    const poles = [
      centre,
      corners[0],
      corners[0].clone().add(corners[1]),
      new Vector3(0.3, -0.8, 0.5),
    ];
    const misses = [];
    for (let cell = 0; cell < 20 * k * k; cell++) {
      const middle = solid.centre(cell);
      const places = [middle, ...solid.corners(cell).map((corner) => corner.lerp(middle, 0.05))];
      const slanted = facing(middle.clone().add(new Vector3(0.3, 0.2, -0.1)));
      const views = [['solid', slanted], ...poles.map((pole) => ['flat', facing(pole)])];
      for (const [name, turn] of views) {
        const { project, pick } = PROJECTIONS[name];
        for (const place of places) {
          // The antipode is the whole rim, where rounding may leave a point just outside.
          const point = pick(project(place, turn).clampLength(0, 1 - 1e-12), turn, solid);
          const isSame = point && solid.positionOf(point).distanceTo(place) < 1e-4;
          if (!isSame || (place === middle && solid.cellAt(point) !== cell))
            misses.push([k, name, cell]);
        }
      }
    }
    expect(misses).toEqual([]);
    expect(PROJECTIONS.flat.pick(new Vector2(0.8, 0.61), facing(centre), solid)).toBeNull();
    expect(PROJECTIONS.solid.pick(new Vector2(0.8, 0.7), facing(centre), solid)).toBeNull();
  }
});

test('the flat view eases to the aimed face and keeps the aimed point under the pointer', async () => {
  const solid = await loadSolid(await App.open(), 4);
  const start = performance.now();
  const clock = vi.spyOn(performance, 'now').mockReturnValue(start);
  onTestFinished(() => clock.mockRestore());
  const lens = new Lens('flat', solid, new Vector2(800, 600));
  lens.squareUp(10, 0);
  const at = { x: 520, y: 210 };
  const point = lens.pick(at);
  expect(lens.trackAim(point, at, 1000)).toBe(true);
  for (const ms of [100, 400, 1000]) {
    expect(lens.advance(start + ms)).toBe(ms < 1000);
    const { x, y } = lens.project(solid.positionOf(point));
    expect(Math.hypot(x - at.x, y - at.y)).toBeLessThan(0.01);
  }
  expect(solid.face(point.face).normal.clone().applyQuaternion(lens.pose.turn).z).toBeCloseTo(1);
  expect(lens.trackAim(lens.pick(at), at, 1000)).toBe(false);
});

test(
  'what is drawn under the pointer is what is picked, in 3D and 2D',
  { tags: 'both' },
  async () => {
    const player = await Player.open('mode=free&k=8', { preferences: { reduceMotion: true } });
    const { app } = player;
    await app.keys('3');
    for (const view of ['2D', '3D']) {
      await app.press(view);
      for (const offset of [
        [3, 7],
        [-130, 95],
        [71, -60],
        [125, 165],
      ]) {
        const [x, y] = player.near(...offset);
        await app.mouse([x, y]);
        await expect
          .poll(async () => {
            const { data, width } = await app.screenshot();
            // The pointer is at a corner of four pixels, and a cell's edge may pass between them.
            const pixels = [0, 1, width, width + 1].map((back) =>
              data.subarray(4 * (y * width + x - back)),
            );
            return Math.max(...pixels.map(([red, green]) => green - red));
          })
          .toBeGreaterThan(40);
      }
    }
    expect(await player.filled()).toBe(0);
  },
);

test('arrow keys go round the globe cell by cell, and zoom has bounds', async () => {
  const player = await Player.open('mode=free&k=2', { preferences: { reduceMotion: true } });
  const { app, solid } = player;
  const faces = new Set();
  for (const key of [Key.Right, Key.Up].flatMap((key) => Array(20).fill(key))) {
    const before = (await player.view()).ghost.pointer;
    await app.keys(key);
    await expect
      .poll(async () => solid.neighbours(before).includes((await player.view()).ghost.pointer))
      .toBe(true);
    faces.add((await player.view()).ghost.face);
  }
  expect(faces.size).toBeGreaterThanOrEqual(14);

  for (const key of ['=', '-']) {
    await app.keys(...Array(12).fill(key));
    const atTheBound = await app.screenshot();
    await app.keys(key);
    expect((await app.screenshot()).data.equals(atTheBound.data)).toBe(true);
  }
});

test('by touch the board moves under a centre aim, and only a tap places', async () => {
  const player = await Player.open('mode=free&k=16');
  const { app } = player;
  const finger = (type, dx, id = 1) => [type, id, ...player.near(dx, 100)];
  const before = (await player.view()).ghost.pointer;
  await app.touch(finger('down', 0), finger('move', 60), finger('move', 120), finger('up', 120));
  await app.touch(finger('down', 0), 500, finger('up', 0));
  await app.touch(finger('down', 0), finger('cancel', 0));
  await app.touch(
    finger('down', 0),
    finger('down', 50, 2),
    finger('move', 80, 2),
    finger('up', 80, 2),
    finger('up', 0),
  );
  await expect.poll(async () => (await player.view()).ghost.pointer).not.toBe(before);
  const { ghost, tiles } = await player.view();
  expect(tiles.filter(Boolean)).toEqual([]);

  await app.touch(finger('down', -300), finger('up', -300));
  await expect
    .poll(async () => (await player.view()).tiles.flatMap((tile, cell) => (tile ? [cell] : [])))
    .toEqual(ghost.cells);
  for (const tremor of [-7, 7, -7, 7]) {
    await app.press('Undo');
    await app.touch(finger('down', 0), finger('move', 30), finger('up', 30));
    await expect.poll(player.filled).toBe(0);
    const shown = (await player.view()).ghost.cells;
    await app.touch(finger('down', 0), finger('move', tremor), finger('up', tremor));
    await expect.poll(player.filled).toBe(4);
    expect((await player.view()).ghost).toMatchObject({ cells: shown, free: false });
  }
  expect(await app.has('Center aim')).toBe(false);

  await app.mouse(player.near(150, 0));
  await app.press('Center aim');
  const aimed = (await player.view()).ghost;
  await app.mouse(player.near(-150, 0));
  expect((await player.view()).ghost).toEqual(aimed);
});

test('from 320×480 up, the board and every piece control are on screen and at least 44 px', async () => {
  const { app } = await Player.open('seed=1234');
  const shared = ['Board', 'Rotate', 'Rotate anticlockwise', 'Flip', 'Place', '2D', 'Reset view'];
  const modes = {
    timed: [...shared, 'Pause', 'Triamond, 0 saved', 'Diamond, 0 saved', 'Moniamond, 0 saved'],
    free: [
      ...shared,
      'Ribbon',
      'Hook',
      'Crown',
      'Triamond',
      'Diamond',
      'Moniamond',
      'Undo',
      'Redo',
    ],
  };
  const faults = `const [names] = arguments;
    const controls = [...document.querySelectorAll('button, [role=application]')];
    return names.filter((name) => {
      const control = controls.find((e) => (e.getAttribute('aria-label') ?? e.innerText).trim() === name);
      const box = control.getBoundingClientRect();
      const isOnTop = control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
      return !isOnTop || Math.min(box.width, box.height) < 44 || box.left < 0 || box.top < 0
        || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5;
    })`;
  for (const [mode, names] of Object.entries(modes)) {
    if (mode === 'free') await app.openLink('turnery://cohesion?mode=free');
    await (mode === 'free' ? app.find('Save scenario') : begin(app));
    for (const [width, height] of [
      [320, 480],
      [480, 320],
      [780, 360],
      [768, 1024],
      [1440, 900],
    ]) {
      await app.resize(width, height);
      await app.screenshot(`cohesion-${mode}-${width}`);
      expect(await app.js(faults, names), `${mode} at ${width}×${height}`).toEqual([]);
      expect(await layoutFaults(app), `${mode} at ${width}×${height}`).toEqual([]);
    }
    if (mode === 'timed') for (const name of ['Pause', 'End run']) await app.press(name);
  }
});

test('the disc comes back whole when the pointer leaves, and the map turns the board', async () => {
  const player = await Player.open('mode=free', {
    preferences: { projection: 'flat', reduceMotion: true },
  });
  const { app } = player;
  const box = await app.box('Board');
  const isDisc = async (x) => {
    const { data, width } = await app.screenshot();
    return data[4 * (player.centre[1] * width + Math.round(x))] < 200;
  };
  const leftRim = player.centre[0] - 0.45 * box.height;
  for (let dx = 0; dx < box.width / 2; dx += 40) await app.mouse(player.near(dx, 0));
  expect(await isDisc(leftRim)).toBe(false);
  await app.mouse([box.right + 20, player.centre[1]]);
  await expect.poll(() => isDisc(leftRim)).toBe(true);

  const face = await app.js(
    `return document.querySelectorAll('.map .face')[3].getBoundingClientRect().toJSON()`,
  );
  await app.click([face.x + face.width / 2, face.y + face.height * 0.7]);
  await expect.poll(async () => (await player.view()).ghost.face).toBe(3);
  await app.mouse(player.near(1, 1));
  await app.frames();
  expect((await player.view()).ghost.face).toBe(3);
});
