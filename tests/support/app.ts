import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { onTestFinished } from 'vitest';
import { binary, Desktop, until } from './desktop';
import { Pace } from './pace';
import { ELEMENT, startSession } from './webdriver';

export { binary, until } from './desktop';
export { Key } from './webdriver';

/** The visible control with an accessible name, in the dialog or menu on top if there is one. */
const FIND = `(name) => {
  const named = (e) => e.getAttribute('aria-label') ?? (e.labels?.[0] ?? e).innerText;
  const scope = [...document.querySelectorAll('dialog[open], [role=menu]')].at(-1) ?? document;
  return [...scope.querySelectorAll('button, a, input, select, textarea, summary, [role=menuitem], [role=application]')]
    .find((e) => e.getClientRects().length && !e.matches(':disabled') && named(e).trim() === name) ?? null;
}`;

/** For a script in the page: a function of a request's name and arguments. */
export const REQUEST = `((name, args = {}) => window.__TAURI_INTERNALS__.invoke('request', { request: { [name]: args } }))`;

/** A desktop that is closed when the current test ends. */
export async function newDesktop(options = {}) {
  const desktop = await Desktop.start(options);
  onTestFinished(() => desktop.close());
  return desktop;
}

/** The real binary, driven as a player would. Controls are found by their accessible names. */
export class App {
  pace = new Pace();

  /** Options: `args`, `preferences`, and `desktop` to use again or `env` for a new one. */
  static async open({ args = [], preferences, desktop, env, program = binary('turnery') } = {}) {
    const app = new App();
    app.desktop = desktop ?? (await newDesktop({ env }));
    if (preferences) {
      mkdirSync(app.desktop.data, { recursive: true });
      writeFileSync(join(app.desktop.data, 'preferences.json'), JSON.stringify(preferences));
    }
    Object.assign(app, await startSession(app.desktop, program, args));
    await app.wait(`document.querySelector('main > *')`);
    return app;
  }

  /** As `kill -9`. Open it again on the same `desktop`. */
  kill = () => this.desktop.stop(this.driver);

  /** Hands a link to the running app, as the system does. */
  openLink = (link) => this.desktop.run(binary('turnery'), link);

  /** Runs a function body in the page, with `arguments`. A promise that it returns is awaited. */
  js = (script, ...args) => this.command('/execute/sync', { script, args });

  wait = (expression) => until(() => this.js(`return ${expression}`), expression);

  /** One of the requests in crates/rooms/src/api. */
  request = (name, args = {}) => this.js(`return ${REQUEST}(...arguments)`, name, args);

  text = (selector = 'body') =>
    this.js('return document.querySelector(arguments[0])?.innerText ?? ""', selector);

  async see(words, selector = 'body') {
    await until(async () => (await this.text(selector)).includes(words), `“${words}”`).catch(
      async (error) =>
        Promise.reject(new Error(`${error.message} in:\n${await this.text(selector)}`)),
    );
  }

  has = async (name) => Boolean(await this.js(`return (${FIND})(arguments[0])`, name));

  find = (name) => until(() => this.js(`return (${FIND})(arguments[0])`, name), `“${name}”`);

  box = async (name) =>
    this.js('return arguments[0].getBoundingClientRect().toJSON()', await this.find(name));

  attribute = async (name, attribute) =>
    this.js('return arguments[0].getAttribute(arguments[1])', await this.find(name), attribute);

  async press(name) {
    const control = await this.find(name);
    const script = `arguments[0].scrollIntoViewIfNeeded(false);
      const { x, y, width, height } = arguments[0].getBoundingClientRect();
      return [x + width / 2, y + height / 2]`;
    const at = await this.js(script, control).catch(() => undefined);
    const click = async () =>
      this.command(`/element/${(await this.find(name))[ELEMENT]}/click`, {});
    await this.pace.point(at, click, `${name} ${control[ELEMENT]}`);
  }

  /** The middle of a control. */
  async middle(name) {
    const { x, y, width, height } = await this.box(name);
    return [x + width / 2, y + height / 2];
  }

  /** Sets a field's whole value, as pasting would. */
  async fill(name, value) {
    const script = `const [field, value] = arguments; field.focus(); field.value = value;
      for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));`;
    await this.js(script, await this.find(name), String(value));
  }

  /** Presses each key in turn; an array is a chord. */
  keys(...keys) {
    const actions = keys.flatMap((key) => {
      const chord = [key].flat();
      const step = (type) => (value) => ({ type, value });
      return [...chord.map(step('keyDown')), ...chord.toReversed().map(step('keyUp'))];
    });
    return this.pace.type(keys, () =>
      this.command('/actions', { actions: [{ type: 'key', id: 'keys', actions }] }),
    );
  }

  /** Steps are `[x, y]`, `'down'` and `'up'`. */
  mouse(...steps) {
    const actions = steps.map((step) =>
      Array.isArray(step)
        ? { type: 'pointerMove', x: Math.round(step[0]), y: Math.round(step[1]), duration: 0 }
        : { type: step === 'down' ? 'pointerDown' : 'pointerUp', button: 0 },
    );
    const send = () =>
      this.command('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    if (!steps.includes('down')) return send();
    return this.pace.point(steps.slice(0, steps.indexOf('down')).at(-1), send);
  }

  click = (at) => this.mouse(at, 'down', 'up');

  drag = (from, ...path) => this.mouse(from, 'down', ...path, 'up');

  /** Positive notches scroll down. */
  wheel([x, y], notches) {
    const clicks = ['--repeat', Math.abs(notches), '--delay', 20, notches > 0 ? 5 : 4];
    this.desktop.xdotool('mousemove', Math.round(x), Math.round(y), 'click', ...clicks);
  }

  /**
   * WebDriver sends touches as mouse events, so these are synthetic.
   * Steps are `['down' | 'move' | 'up' | 'cancel', finger, x, y]`, or a wait in milliseconds.
   */
  touch(...steps) {
    const script = `return (async () => {
      const stage = document.querySelector('[role=application]');
      for (const step of arguments[0]) {
        if (typeof step === 'number') { await new Promise((wake) => setTimeout(wake, step)); continue; }
        const [type, pointerId, clientX, clientY] = step;
        stage.dispatchEvent(new PointerEvent('pointer' + type,
          { pointerId, clientX, clientY, pointerType: 'touch', bubbles: true }));
      }
    })()`;
    const down = steps.find((step) => step[0] === 'down');
    const send = () => this.js(script, steps);
    return down ? this.pace.point(down.slice(2), send) : send();
  }

  /** Types a path into the system's Open or Save dialog, once it has appeared. */
  async chooseFile(title, path) {
    const dialog = await until(() => this.desktop.window(title), `the ${title} dialog`);
    const x = this.desktop.xdotool;
    x('windowfocus', '--sync', dialog, 'key', title === 'Open' ? 'ctrl+l' : 'ctrl+a');
    // GTK ignores Return until it has looked the path up, and one too many would reach the app.
    const isClosed = () =>
      until(() => !this.desktop.window(title), '', { seconds: 4 }).catch(() => false);
    await until(() => {
      // A busy dialog can drop or autocomplete some of the path, so each try types it afresh.
      x('key', 'ctrl+a', 'type', '--delay', 12, path);
      x('sleep', 0.4, 'key', 'Return');
      return isClosed();
    }, `the ${title} dialog to close`);
  }

  async resize(width, height) {
    await this.command('/window/rect', { width, height });
    await this.wait(`innerWidth === ${width} && innerHeight === ${height}`);
    await this.frames();
  }

  frames = (count = 2) =>
    this.js(
      `return (async () => { for (let i = 0; i < ${count}; i++) await new Promise(requestAnimationFrame); })()`,
    );

  /** The window's pixels. With a name, they are also kept in `tests/screenshots` to be looked at. */
  async screenshot(name) {
    await this.js(`return Promise.allSettled(document.getAnimations()
      .filter((a) => a.effect.getTiming().duration < 600).map((a) => a.finished)).then(() => null)`);
    await this.frames();
    const bytes = Buffer.from(await this.command('/screenshot'), 'base64');
    if (name) {
      mkdirSync('tests/screenshots', { recursive: true });
      writeFileSync(`tests/screenshots/${name}.png`, bytes);
    }
    return PNG.sync.read(bytes);
  }

  /** Counts WebGL frames, draw calls and triangles while `during` runs. */
  async countDrawing(during) {
    await this.js(`if (!window.drawn) {
        const gl = WebGL2RenderingContext.prototype;
        for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
          const original = gl[name];
          gl[name] = function (...args) {
            drawn[name === 'clear' ? 'frames' : 'calls']++;
            const vertices = name.includes('Arrays') ? args[2] : args[1] ?? 0;
            drawn.triangles += (vertices / 3) * (name.endsWith('Instanced') ? args.at(-1) : 1);
            return original.apply(this, args);
          };
        }
      }
      window.drawn = { frames: 0, calls: 0, triangles: 0 };`);
    await during();
    return this.js('return window.drawn');
  }

  /** What axe-core finds wrong with the page as it stands. */
  async accessibilityFaults() {
    if (!(await this.js('return Boolean(window.axe)'))) {
      await this.js(
        readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'),
      );
    }
    await this.screenshot();
    return this.js(`return axe.run({ preload: false }).then(({ violations }) =>
      violations.flatMap(({ id, nodes }) => nodes.map((node) => id + ': ' + node.html.slice(0, 160))))`);
  }
}
