import { setTimeout as sleep } from 'node:timers/promises';
import { startChromium } from './chromium';
import { until } from './desktop';
import { Host } from './site';
import { Key } from './webdriver';

const DESKTOP = [1180, 780];
const PHONE = [390, 780];
const KEY_NAMES = Object.fromEntries(
  Object.entries(Key).map(([name, code]) => [
    code,
    name.replace(/^(Left|Up|Right|Down)$/, 'Arrow$1'),
  ]),
);

/** Gives the page `callRust(method, ...args)`, which speaks to the worker as Comlink does. */
function tapWorker() {
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      window.callRust = (method, ...values) =>
        new Promise((resolve, reject) => {
          const id = crypto.randomUUID();
          const hear = ({ data }) => {
            if (data.id !== id) return;
            this.removeEventListener('message', hear);
            if (data.type === 'RAW') resolve(data.value);
            else reject(JSON.parse(data.value.value));
          };
          this.addEventListener('message', hear);
          const argumentList = values.map((value) => ({ type: 'RAW', value }));
          this.postMessage({ id, type: 'APPLY', path: [method], argumentList });
        });
    }
  };
}

async function writePreferences(text) {
  const root = await navigator.storage.getDirectory();
  const folder = await root.getDirectoryHandle('turnery', { create: true });
  const file = await folder.getFileHandle('preferences.json', { create: true });
  const writer = await file.createWritable();
  await writer.write(text);
  await writer.close();
}

/** A tab of the browser build, in Chromium. Every input is a real one. */
export class Tab {
  /** What the page threw, or its content security policy refused. */
  faults = [];
  #files = { Open: [], Save: [] };
  #fingers = new Map();

  /**
   * The desktop keeps its browser, its profile and its `host`, so opening again makes a second tab.
   * `address` is a copy of the site elsewhere. `before` is a function to run ahead of the page's own.
   */
  static async open(desktop, { args = [], preferences, phone, address, before, flags }) {
    desktop.chromium ??= await startChromium(desktop, flags);
    address ??= (desktop.host ??= await Host.start()).address;
    const page = await desktop.chromium.context.newPage();
    const cdp = await desktop.chromium.context.newCDPSession(page);
    const tab = Object.assign(new Tab(), { desktop, page, cdp, address, isPhone: Boolean(phone) });
    tab.#listen();
    await tab.resize(...(phone ? PHONE : DESKTOP));
    if (phone)
      await cdp.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
    if (preferences) {
      await page.goto(`${address}icon-192.png`);
      await page.evaluate(writePreferences, JSON.stringify(preferences));
    }
    for (const script of [tapWorker, before].filter(Boolean)) await page.addInitScript(script);
    await page.goto(address + (args[0] ?? '').replace('turnery://', '#/'));
    return tab;
  }

  async kill() {
    await this.desktop.stop(this.desktop.chromium.child);
    this.desktop.chromium = undefined;
  }

  /** As if it were typed into the address bar. */
  openLink = (link) => this.js('location.hash = arguments[0]', [link.replace('turnery://', '#/')]);

  js = async (script, args) => (await this.page.evaluate(this.#compile(script), args)) ?? null;

  async element(script, args) {
    return (await this.page.evaluateHandle(this.#compile(script), args)).asElement();
  }

  async click(element) {
    const box = await element.boundingBox();
    const at = [box.x + box.width / 2, box.y + box.height / 2];
    await (this.isPhone
      ? this.touch([
          ['down', 0, ...at],
          ['up', 0, ...at],
        ])
      : this.mouse([at, 'down', 'up']));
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
    for (const step of steps) {
      await (typeof step === 'number' ? sleep(step) : this.#moveFinger(...step));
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
    Buffer.from((await this.cdp.send('Page.captureScreenshot')).data, 'base64');

  #listen() {
    this.page.on('filechooser', (chooser) => this.#files.Open.push(chooser));
    this.page.on('download', (download) => this.#files.Save.push(download));
    this.page.on('pageerror', (error) => this.faults.push(String(error)));
    this.page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.faults.push(message.text());
      if (process.env.TURNERY_TEST_LOG) console.log(message.text());
    });
  }

  /** Playwright sends a function's text, so the page's policy against `eval` is not in the way. */
  #compile = (script) => new Function('args', `return (function () { ${script} })(...args)`);

  #moveFinger(type, id, x, y) {
    const lifts = type === 'up' || type === 'cancel';
    if (lifts) this.#fingers.delete(id);
    else this.#fingers.set(id, { id, x, y });
    if (type === 'cancel') this.#fingers.clear();
    const types = { down: 'touchStart', move: 'touchMove', up: 'touchEnd', cancel: 'touchCancel' };
    // An end names the finger that lifts, and the rest name every finger that is down.
    const touchPoints = type === 'up' ? [{ id, x, y }] : [...this.#fingers.values()];
    return this.cdp.send('Input.dispatchTouchEvent', { type: types[type], touchPoints });
  }
}
