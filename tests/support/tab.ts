import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { startChromium } from './chromium';
import { until } from './desktop';
import { Host } from './site';
import { storeLibrary, storePreferences } from './storage';
import { Key } from './webdriver';
import { tapWorker } from './worker';

const DESKTOP = [1180, 780];
export const PHONE = [390, 780];
const KEY_NAMES = Object.fromEntries(
  Object.entries(Key).map(([name, code]) => [
    code,
    name.replace(/^(Left|Up|Right|Down)$/, 'Arrow$1'),
  ]),
);

const PRESSING_KEYS = {
  Space: { key: ' ', text: ' ', windowsVirtualKeyCode: 32 },
  Enter: { key: 'Enter', text: '\r', windowsVirtualKeyCode: 13 },
  Escape: { key: 'Escape', windowsVirtualKeyCode: 27 },
};

/** The steps of one finger that comes down on the first point and lifts from the last. */
export const stroke = (from, ...path) => [
  ['down', 0, ...from],
  ...path.map((at) => ['move', 0, ...at]),
  ['up', 0, ...(path.at(-1) ?? from)],
];

function withholdServiceWorker() {
  if (navigator.serviceWorker) navigator.serviceWorker.register = () => new Promise(() => {});
}

/** Waits for a control to come to rest. Gives its middle, or throws if that is not to be pressed. */
async function aim(control) {
  const middle = () => {
    control.scrollIntoViewIfNeeded(false);
    const { x, y, width, height } = control.getClientRects()[0] ?? {};
    return [x + width / 2, y + height / 2];
  };
  let [before, at] = [null, middle()];
  while (String(before) !== String(at)) {
    await new Promise(requestAnimationFrame);
    [before, at] = [at, middle()];
  }
  const tag = (element) => element?.cloneNode().outerHTML ?? 'the edge of the window';
  if (Number.isNaN(at[0])) throw new Error(`${tag(control)} has left the page`);
  const top = document.elementFromPoint(...at);
  const isReached = [control, ...(control.labels ?? [])].some((it) => it.contains(top));
  if (!isReached) throw new Error(`${tag(control)} is covered by ${tag(top)}`);
  return at;
}

/** A tab of the browser build, in Chromium. Every input is a real one. */
export class Tab {
  /** What the page threw, or its content security policy refused. Any that is left fails the test. */
  faults = [];
  #files = { Open: [], Save: [] };
  #fingers = new Map();

  /**
   * The desktop keeps its browser, its profile and its `host`, so opening again makes a second tab.
   * `address` is a copy of the site elsewhere. `before` is a function to run ahead of the page's own.
   * Only with `caches` does the service worker start, and copy the whole site.
   */
  static async open(desktop, options) {
    const { args = [], preferences, library, phone, before, caches, flags } = options;
    desktop.chromium ??= await startChromium(desktop, flags);
    const address = options.address ?? (desktop.host ??= await Host.start()).address;
    const page = await desktop.chromium.context.newPage();
    const cdp = await desktop.chromium.context.newCDPSession(page);
    const tab = Object.assign(new Tab(), { desktop, page, cdp, address, isPhone: Boolean(phone) });
    tab.#listen();
    onTestFinished(() => expect(tab.faults, 'faults in the page').toEqual([]));
    await tab.resize(...(phone ? PHONE : DESKTOP));
    if (phone)
      await cdp.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
    if (preferences || library) await page.goto(`${address}icon-192.png`);
    if (preferences) await storePreferences(page, preferences);
    if (library) await storeLibrary(page, library);
    await tapWorker(page, { hasStoppedClock: Boolean(desktop.env.TURNERY_TEST_STOPPED_CLOCK) });
    if (!caches) await page.addInitScript(withholdServiceWorker);
    if (before) await page.addInitScript(before);
    await page.goto(address + (args[0] ?? '').replace('turnery://', '#/'));
    return tab;
  }

  /** A data folder that holds a backup, which is itself a library. */
  async dataFolder() {
    const script = `return callRust('request', '{"ExportBackup":{}}')
      .then((id) => callRust('take', id))
      .then(({ bytes }) => btoa(Array.from(new Uint8Array(bytes), (it) => String.fromCharCode(it)).join('')))`;
    const folder = mkdtempSync(join(this.desktop.home, 'copy-'));
    writeFileSync(join(folder, 'library.sqlite'), await this.js(script, []), 'base64');
    return folder;
  }

  async kill() {
    await this.desktop.stop(this.desktop.chromium.child);
    this.desktop.chromium = undefined;
  }

  /** As if it were typed into the address bar. */
  openLink(link) {
    // Only a person can go to the address that is already shown, so a script acts that step out.
    const script = `if (location.hash !== arguments[0]) return void (location.hash = arguments[0]);
      history.replaceState(null, '');
      dispatchEvent(new PopStateEvent('popstate'))`;
    return this.js(script, [link.replace('turnery://', '#/')]);
  }

  js = async (script, args) => (await this.page.evaluate(this.#compile(script), args)) ?? null;

  async element(script, args) {
    return (await this.page.evaluateHandle(this.#compile(script), args)).asElement();
  }

  async click(element) {
    const at = await element.evaluate(aim);
    await (this.isPhone ? this.touch(stroke(at)) : this.mouse([at, 'down', 'up']));
  }

  async keys(steps) {
    for (const [type, key] of steps) await this.page.keyboard[type](KEY_NAMES[key] ?? key);
  }

  async mouse(steps) {
    const { mouse } = this.page;
    for (const step of steps) {
      await (Array.isArray(step) ? mouse.move(...step.map(Math.round)) : mouse[step]());
    }
  }

  async wheel(at, notches) {
    await this.mouse([at]);
    for (let i = 0; i < Math.abs(notches); i++)
      await this.page.mouse.wheel(0, 100 * Math.sign(notches));
  }

  async touch(steps) {
    const sent = [];
    for (const [index, step] of steps.entries()) {
      sent.push(typeof step === 'number' ? sleep(step) : this.#moveFinger(...step));
      // To wait for a busy page between the halves of a tap would make it a long press.
      if (step[0] !== 'down' || typeof steps[index + 1] !== 'object') await Promise.all(sent);
    }
  }

  /** The clock for `tapAt` and `keyAt`. */
  now = () => Date.now();

  tapAt = (time, at) => this.touch(stroke(at).map((step) => [...step, time / 1000]));

  /** Steps are `'down'`, `'repeat'` and `'up'`. */
  async keyAt(time, code, steps) {
    for (const step of steps) {
      const type = step === 'up' ? 'keyUp' : 'keyDown';
      const event = { type, code, autoRepeat: step === 'repeat', timestamp: time / 1000 };
      await this.cdp.send('Input.dispatchKeyEvent', { ...event, ...PRESSING_KEYS[code] });
    }
  }

  async chooseFile(title, path) {
    const asked = await until(() => this.#files[title].shift(), `a file to ${title}`);
    await (title === 'Open' ? asked.setFiles(path) : asked.saveAs(path));
  }

  async resize(width, height) {
    const screen = { width, height, deviceScaleFactor: 1, mobile: this.isPhone };
    await this.cdp.send('Emulation.setDeviceMetricsOverride', screen);
  }

  screenshot = async () =>
    Buffer.from(
      (await this.cdp.send('Page.captureScreenshot', { optimizeForSpeed: true })).data,
      'base64',
    );

  #listen() {
    this.page.on('filechooser', (chooser) => this.#files.Open.push(chooser));
    this.page.on('download', (download) => this.#files.Save.push(download));
    this.page.on('pageerror', (error) => this.faults.push(error.stack || String(error)));
    this.page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.faults.push(message.text());
      if (process.env.TURNERY_TEST_LOG) console.log(message.text());
    });
  }

  /** Playwright sends a function's text, so the page's policy against `eval` is not in the way. */
  #compile = (script) => new Function('args', `return (function () { ${script} })(...args)`);

  #moveFinger(type, id, x, y, timestamp) {
    const lifts = type === 'up' || type === 'cancel';
    if (lifts) this.#fingers.delete(id);
    else this.#fingers.set(id, { id, x, y });
    if (type === 'cancel') this.#fingers.clear();
    const types = { down: 'touchStart', move: 'touchMove', up: 'touchEnd', cancel: 'touchCancel' };
    // An end names the finger that lifts, and the rest name every finger that is down.
    const touchPoints = type === 'up' ? [{ id, x, y }] : [...this.#fingers.values()];
    return this.cdp.send('Input.dispatchTouchEvent', { type: types[type], touchPoints, timestamp });
  }
}
