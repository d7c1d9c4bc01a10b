// Double presses. Each event is stamped with the time at which a person would have made it, so the
// second half can wait for the screen to change, however slow the machine.

import { setTimeout as sleep } from 'node:timers/promises';
import { ECHO_MS } from '../../ui/src/shell/presses/echoes';

const GAP_MS = 150;

const SEND = `const send = (target, event) => {
  Object.defineProperty(event, 'timeStamp', { value: time });
  return target?.dispatchEvent(event);
};
const how = { bubbles: true, cancelable: true };`;

/** What a browser sends for a tap. Its click goes to what is under the finger as it lifts. */
const TAP = `const [time, [clientX, clientY]] = arguments; ${SEND}
  const under = () => document.elementFromPoint(clientX, clientY);
  const at = { ...how, clientX, clientY, pointerId: 7, pointerType: 'touch', isPrimary: true };
  const first = under();
  return (async () => {
    for (const type of ['pointerdown', 'pointerup']) {
      send(first.isConnected ? first : under(), new PointerEvent(type, at));
      await new Promise((wake) => setTimeout(wake));
    }
    send(under(), new MouseEvent('click', { ...at, detail: 1 }));
  })()`;

/** A key's press on whatever has the focus, which clicks it if it is a button and lets that be. */
const KEY = `const [time, code, repeat] = arguments; ${SEND}
  const [target, key] = [document.activeElement, code === 'Space' ? ' ' : code];
  const isHeard = send(target, new KeyboardEvent('keydown', { ...how, code, key, repeat }));
  if (isHeard && code !== 'Escape' && target.matches('button')) target.click();
  send(document.activeElement, new KeyboardEvent('keyup', { ...how, code, key }));`;

async function twice(app, first, between, second) {
  await sleep(ECHO_MS);
  const time = await app.js('return performance.now()');
  await first(time);
  await between();
  await app.frames();
  await second(time + GAP_MS);
  await sleep(GAP_MS + 2 * ECHO_MS);
}

/** Taps `at`, waits for `between`, and taps `again`. */
export const tapTwice = (app, at, between, again = at) =>
  twice(
    app,
    (time) => app.js(TAP, time, at),
    between,
    (time) => app.js(TAP, time, again),
  );

/** If the key `isHeld`, its second press is a repeat, long after the first. */
export const keyTwice = (app, code, between, { isHeld = false } = {}) =>
  twice(
    app,
    (time) => app.js(KEY, time, code, false),
    between,
    (time) => app.js(KEY, isHeld ? time + ECHO_MS : time, code, isHeld),
  );
