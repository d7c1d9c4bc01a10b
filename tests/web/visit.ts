import { expect } from 'vitest';
import { App, until } from '../support/app';

/** At k = 1 every piece clears its faces, so each Place scores. */
export const EASY_GAME = 'turnery://cohesion?seed=7&k=1';

export const score = async (app) => Number((await app.text('dd.score')).replace(/\D/g, ''));

export async function place(app) {
  const before = await score(app);
  await app.press('Place');
  await expect.poll(() => score(app)).toBeGreaterThan(before);
  return score(app);
}

/** Opens the easy game and makes a move in it. */
export async function startRun(options = {}) {
  const app = await App.open({ args: [EASY_GAME], ...options });
  await app.press('Start');
  await place(app);
  return app;
}

export async function endRun(app) {
  if (await app.has('Pause')) await app.press('Pause');
  await app.press('End run');
  await app.find('Review');
}

export const finishedRuns = async (app) =>
  (await app.request('ListItems', { kind: 'run', query: { search: '', after: null } })).items;

export const isCached = (app) => app.wait('Boolean(navigator.serviceWorker.controller)');

/** Does what loads the page again, and waits for the new one. */
export async function reloading(app, act = () => app.window.page.reload()) {
  await app.js('window.isOld = true');
  await act();
  const isNew = `return !window.isOld && document.readyState === 'complete' && !document.getElementById('loading')`;
  await until(() => app.js(isNew).catch(() => false), 'the page to load again');
}

/** For `before`: gives the page `loudness()`, of what it is sending to the speaker. */
export function tapSound() {
  const { connect } = AudioNode.prototype;
  const samples = new Float32Array(2048);
  let tap;
  AudioWorkletNode.prototype.connect = function (to) {
    connect.call(this, (tap = this.context.createAnalyser()));
    return connect.call(this, to);
  };
  window.loudness = () => {
    if (tap?.context.state !== 'running') return 0;
    tap.getFloatTimeDomainData(samples);
    return Math.max(...samples.map(Math.abs));
  };
}
