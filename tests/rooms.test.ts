import { expect, test } from 'vitest';
import { App } from './support/app';

const ROOMS = [
  ['Cube', 'Cube stage'],
  ['Bookcase', 'The bookcase in its room'],
  ['Cohesion', 'Board'],
];

test('going round the rooms again compiles no shader and leaves nothing on the GPU', async () => {
  const app = await App.open({ preferences: { reduceMotion: true } });
  await app.find('Board');
  await app.js(`const gl = WebGL2RenderingContext.prototype;
    window.kept = {};
    for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'VertexArray']) {
      for (const [verb, change] of [['create', 1], ['delete', -1]]) {
        const original = gl[verb + kind];
        gl[verb + kind] = function (it) { kept[kind] = (kept[kind] ?? 0) + change; return original.call(this, it); };
      }
    }
    const { linkProgram } = gl;
    gl.linkProgram = function (it) { kept.compiled = (kept.compiled ?? 0) + 1; linkProgram.call(this, it); };`);
  const round = async () => {
    for (const [room, stage] of ROOMS) {
      await app.press(room);
      await app.find(stage);
      await app.frames(3);
    }
    return app.js('return kept');
  };
  const first = await round();
  expect(first.compiled).toBeGreaterThan(0);
  expect(await round()).toEqual(first);
});

test('the board looks the same after the other rooms have used its canvas', async () => {
  const args = ['turnery://cohesion?mode=free'];
  const app = await App.open({ args, preferences: { reduceMotion: true } });
  await app.find('Save scenario');
  await app.frames(10);
  const board = async () => {
    const { data, width } = await app.screenshot();
    return data.subarray(4 * width * 200, 4 * width * 600);
  };
  const before = await board();
  for (const [room, stage] of ROOMS) {
    await app.press(room);
    await app.find(stage);
    await app.frames(3);
  }
  await expect.poll(async () => (await board()).equals(before)).toBe(true);
});

test(
  'pages still change after more steps than WebKit’s history takes',
  { tags: 'native' },
  async () => {
    const app = await App.open({ args: ['turnery://library'] });
    await app.find('Finished runs');
    await app.js(`const tabs = document.querySelectorAll('[role=tab]');
    return (async () => {
      for (let step = 1; step <= 121; step++) {
        tabs[step % 2].click();
        await new Promise((wake) => setTimeout(wake));
      }
    })()`);
    const press = `[...document.querySelectorAll('header button')].find((it) => it.innerText === 'Cube').click();
    return history.state.page`;
    expect(await app.js(press)).toBe('library');
    await app.find('Cube stage');
    await app.wait(`history.state.page === 'cube'`);
  },
);
