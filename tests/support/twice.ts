// Double presses. Each event is stamped with the time at which a person would have made it, so the
// second half can wait for the screen to change, however slow the machine.

import { setTimeout as sleep } from 'node:timers/promises';
import { ECHO_MS } from '../../ui/src/shell/presses/echoes';

const GAP_MS = 150;

async function twice(app, first, between, second, gap = GAP_MS) {
  await sleep(ECHO_MS);
  const time = await app.window.now();
  await first(time);
  await Promise.all([between(), sleep(gap)]);
  await app.frames();
  await second(time + gap);
  await sleep(ECHO_MS);
}

/** Taps `at`, waits for `between`, and taps `again`. */
export const tapTwice = (app, at, between, again = at) =>
  twice(
    app,
    (time) => app.window.tapAt(time, at),
    between,
    (time) => app.window.tapAt(time, again),
  );

/** If the key `isHeld`, its second press is a repeat, long after the first. */
export const keyTwice = (app, code, between, { isHeld = false } = {}) =>
  twice(
    app,
    (time) => app.window.keyAt(time, code, isHeld ? ['down'] : ['down', 'up']),
    between,
    (time) => app.window.keyAt(time, code, [isHeld ? 'repeat' : 'down', 'up']),
    isHeld ? GAP_MS + ECHO_MS : GAP_MS,
  );
