import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { App, IS_BROWSER, Key, STOPPED_CLOCK } from '../support/app';
import { faultsWhenSmall, layoutFaults } from './layout';
import { begin, choose, Player } from './player';

async function look(app, name) {
  await app.screenshot(`modes-${name}`);
  expect([...(await layoutFaults(app)), ...(await app.accessibilityFaults())], name).toEqual([]);
}

async function copied(app, button) {
  await app.press(button);
  await app.see('Copied');
  return app.js('return navigator.clipboard.readText()');
}

/** Takes a hint, and places the piece where it says. */
async function followHint(app) {
  const before = await app.text('.stats');
  await app.press('Hint');
  await app.see(' here', '.notices');
  const saved = /Use the (\w+)/.exec(await app.text('.notices'))?.[1];
  if (saved) await app.keys(String(['triamond', 'diamond', 'moniamond'].indexOf(saved) + 1));
  await app.press('Place');
  await expect.poll(() => app.text('.stats')).not.toBe(before);
}

test(
  'on a phone, a puzzle is missed, tried again and solved with a hint',
  { tags: 'both' },
  async () => {
    const app = await App.open({ phone: true });
    await app.find('Learn to play');
    await look(app, 'play');
    await app.press('Puzzles');
    await app.see('Score 100 with 1 piece');
    await look(app, 'puzzle');
    expect(await faultsWhenSmall(app, 'puzzle')).toEqual([]);
    await app.wait(`document.querySelector('.map')`);
    expect(await app.text('header [aria-label=Game]')).toMatch(/^Undo\s+Hint\s+Game\s*$/);
    await app.press('Hint');
    await app.see('lowers your rating', 'dialog');
    await app.press('Keep trying');
    await app.see('500', '.stats');
    const [x, y] = await app.middle('Board');
    await app.drag([x + 150, y], [x, y], [x - 150, y]);
    // A finger aims at the middle as it drags, and a mouse has to be taken there.
    if (!IS_BROWSER) await app.mouse([x, y]);
    await app.press('Place');
    await app.see('not enough');
    await look(app, 'puzzle-short');
    await app.press('Try again');
    await followHint(app);
    await app.see('Solved on try 2, with 1 hint');
    await app.press('Next puzzle');
    await choose(app, 'Show solution');
    await app.press('Show it');
    await app.see('That is the solution');
    await app.press('All modes');
    await app.see('Rating 400');
    await app.press('Progress');
    await app.see('Your progress');
    expect(await faultsWhenSmall(app, 'progress')).toEqual([]);

    await app.openLink('turnery://library');
    await app.press('Puzzles');
    await app.see('Solved on try 2, with 1 hint');
    await look(app, 'library');
    await app.press('Play');
    await app.see('Score 100 with 1 piece');
  },
);

test(
  'the daily puzzle is shared as a line that gives nothing away',
  { tags: 'browser' },
  async () => {
    const app = await App.open({ args: ['turnery://cohesion?mode=daily-puzzle'] });
    await app.find('Hint');
    await app.window.page.reload();
    await app.find('Hint');
    while (!(await app.has('Copy result'))) await followHint(app);
    expect(await copied(app, 'Copy result')).toMatch(
      /^Cohesion daily puzzle [\d-]{10} 💡+🟩 Solved first try, with \d hints \S+\?mode=daily-puzzle$/u,
    );
  },
);

test('a Rush is paused by leaving, and is there to end afterwards', async () => {
  const app = await App.open({ args: ['turnery://cohesion?mode=rush'] });
  await begin(app);
  await app.wait(`!document.querySelector('.stats').innerText.includes('3:00')`);
  await app.press('Cohesion');
  await app.see('Paused');
  await app.press('Rush');
  await app.press('End run');
  await app.see('Rush ended');
  expect(await app.text('.stats')).not.toContain('0:00');
  await look(app, 'rush-over');
});

test('a Sprint ends at ten faces, is not offered to a leaderboard, and one key starts another', async () => {
  const player = await Player.open('mode=sprint&seed=7', {
    env: STOPPED_CLOCK,
    preferences: { reduceMotion: true },
  });
  const { app } = player;
  await begin(app);
  await app.keys('h');
  await app.press('Show hint');
  await app.see('Place it here');
  await app.wait(`document.activeElement.matches('.stage')`);
  for (let pieces = 1; !(await player.status()).end; pieces++) {
    await app.keys('h', Key.Space);
    await expect.poll(async () => (await player.status()).pieces).toBe(pieces);
  }
  await app.see('Sprint complete');
  await app.find('Try again');
  expect(await faultsWhenSmall(app, 'sprint-over')).toEqual([]);
  expect([await app.has('Publish'), await app.has('Standings')]).toEqual([false, false]);
  await app.keys('n');
  await app.find('Pause');
  expect(await player.status()).toMatchObject({ shortMode: 'sprint', pieces: 0, assisted: false });
  expect(await faultsWhenSmall(app, 'sprint')).toEqual([]);
});

test(
  'a Blitz that is ended keeps its clock, and another runs out',
  { tags: 'browser' },
  async () => {
    const player = await Player.open('mode=blitz&seed=7', { env: STOPPED_CLOCK, phone: true });
    const { app } = player;
    await begin(app);
    await player.passTime(6);
    await app.press('Pause');
    await app.press('End run');
    await app.see('Run ended');
    await app.see('1:54', '.stats');
    expect(await app.text('main')).toMatch(/last move\s+0:00/i);
    expect(await faultsWhenSmall(app, 'blitz-ended')).toEqual([]);

    await app.press('Try again');
    await app.press('Hint');
    await app.press('Show hint');
    await app.see('Place it here');
    await app.wait(`document.activeElement.matches('.stage')`);
    for (let pieces = 1; ; pieces++) {
      await player.passTime(9);
      if ((await player.status()).end) break;
      await app.keys('h', Key.Space);
      await expect.poll(async () => (await player.status()).pieces).toBe(pieces);
    }
    await app.see('Blitz complete');
    await app.see('0:00', '.stats');
    expect(await faultsWhenSmall(app, 'blitz-over')).toEqual([]);
  },
);

test('a challenge is watched, raced, beaten and answered', { tags: 'browser' }, async () => {
  const app = await App.open({ phone: true, env: STOPPED_CLOCK });
  const file = join(app.desktop.home, 'run.json');
  writeFileSync(
    file,
    app.desktop.cli('cohesion', 'autoplay', '--seed', 7, '--k', 1, '--pieces', 1),
  );
  const link = app.desktop.cli('cohesion', 'link', file).trim();
  await app.openLink(link.slice(0, -3));
  await app.see('cut short', 'dialog');
  await app.press('Go back');
  await app.openLink(link);
  await app.see('Beat 1,600');
  await look(app, 'challenge');
  await app.press('Watch');
  await app.find('Play from here');
  await app.window.page.reload();
  await app.press('Race');
  await app.see('copy another player’s first moves');
  await begin(app);
  for (const lead of ['1,600 ahead', '3,200 ahead']) {
    await app.press('Place');
    await app.see(lead);
  }
  await app.press('Pause');
  await app.press('End run');
  await app.see('You beat the ghost');
  await look(app, 'race-won');
  expect(await faultsWhenSmall(app, 'race-won')).toEqual([]);
  const answer = await copied(app, 'Answer with a link');
  expect(JSON.parse(app.desktop.cli('cohesion', 'verify', answer)).score).toBe(3200);

  const picture = join(app.desktop.home, 'result.png');
  await app.press('Save picture');
  await app.chooseFile('Save', picture);
  expect(PNG.sync.read(readFileSync(picture))).toMatchObject({ width: 1200, height: 630 });

  await app.press('Same deal');
  await begin(app);
  await app.press('Place');
  await app.see('1,600', '.stats');
  await app.press('Pause');
  await app.press('End run');
  await app.see('A dead heat');
  await app.find('Race again');
});

test('with no server, Scenarios has boards to play', async () => {
  const app = await App.open({ args: ['turnery://scenarios'] });
  await app.find('Islands');
  await look(app, 'scenarios');
  await app.press('Twelve stars');
  await app.press('Play timed');
  await app.see('Twelve stars', '[aria-label=Ready]');
  expect(await new Player(app).filled()).toBe(120);
});
