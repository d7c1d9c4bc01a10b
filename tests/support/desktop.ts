import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const binary = (name) => resolve(process.env.TURNERY_BINARIES ?? 'target/debug', name);

/** Calls `probe` until it gives something truthy, and returns that. */
export async function until(probe, what = String(probe), { seconds = 40, everyMs = 50 } = {}) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const value = await probe();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${what}`);
    await new Promise((wake) => setTimeout(wake, everyMs));
  }
}

/** A private display, session bus and home, with no sound device. */
export class Desktop {
  home = mkdtempSync(join(tmpdir(), 'turnery-'));
  data = join(this.home, 'library');
  #children = [];

  /** `user` is `{ uid, gid }`, for what root cannot test. `xvfb` is more flags for the display. */
  static async start({ env = {}, user = {}, xvfb = [], hasDisplay = true } = {}) {
    const desktop = new Desktop();
    const { home } = desktop;
    desktop.user = user;
    if (user.uid) chmodSync(home, 0o777);
    desktop.env = {
      PATH: process.env.PATH,
      LANG: 'C.UTF-8',
      HOME: home,
      XDG_RUNTIME_DIR: home,
      NO_AT_BRIDGE: '1',
      ALSA_CONFIG_PATH: '/dev/null',
      TURNERY_DATA_DIR: desktop.data,
    };
    if (hasDisplay) await desktop.#startDisplay(xvfb);
    Object.assign(desktop.env, env);
    return desktop;
  }

  async #startDisplay(xvfb) {
    const { home, env } = this;
    // Left to itself it starts afresh when an app is killed, and turns the next one away meanwhile.
    const screen = ['-screen', '0', '1500x1100x24', '-nolisten', 'tcp', '-noreset', ...xvfb];
    env.DISPLAY = `:${await this.#firstLine('Xvfb', ['-displayfd', '1', ...screen])}`;
    copyFileSync(new URL('bus.conf', import.meta.url), join(home, 'bus.conf'));
    const bus = [`--config-file=${home}/bus.conf`, '--nofork', '--print-address=1'];
    env.DBUS_SESSION_BUS_ADDRESS = await this.#firstLine('dbus-daemon', bus);
  }

  /** Starts a program in a process group of its own, which `stop` and `close` end. */
  spawn(program, args = [], env = {}, stdout = 'ignore') {
    const stdio = ['ignore', stdout, process.env.TURNERY_TEST_LOG ? 'inherit' : 'ignore'];
    const options = { env: { ...this.env, ...env }, stdio, detached: true, ...this.user };
    const child = spawn(program, args, options);
    this.#children.push(child);
    return child;
  }

  async stop(child, signal = 'SIGKILL') {
    if (!this.#children.includes(child)) return;
    this.#children = this.#children.filter((other) => other !== child);
    const isRunning = child.exitCode === null && child.signalCode === null;
    try {
      process.kill(-child.pid, signal);
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
    if (isRunning) await once(child, 'exit');
  }

  run(program, ...args) {
    const options = { env: this.env, encoding: 'utf8', maxBuffer: 1 << 28, ...this.user };
    return execFileSync(program, args.map(String), options).trim();
  }

  /** Real X input. */
  xdotool = (...args) => this.run('xdotool', ...args);

  cli = (...args) => this.run(binary('turnery-cli'), ...args);

  /** The id of the visible window with this title, or nothing. */
  window(title) {
    const search = `xdotool search --onlyvisible --name "^$1$" 2>&1 || true`;
    const found = this.run('sh', '-c', search, 'sh', title);
    // The search fails if any window closes during it, which says nothing about this one.
    return found.includes('BadWindow') ? this.window(title) : found.split('\n')[0];
  }

  async close() {
    this.host?.stop();
    for (const child of this.#children.toReversed()) await this.stop(child, 'SIGTERM');
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  async #firstLine(program, args) {
    const [chunk] = await once(this.spawn(program, args, {}, 'pipe').stdout, 'data');
    return String(chunk).trim();
  }
}
