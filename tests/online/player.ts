import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { App, IS_BROWSER, Key, newDesktop, until } from '../support/app';
import { launchBrowser } from '../support/chromium';
import { builtSite } from '../support/site';
import { consent, consentOn } from './browser';
import { Network } from './network';

/** A name as the app quotes it, kept apart from the text round it. */
export const quoted = (name) => `“\u2068${name}\u2069”`;

/** One network for the tests of a file, and for the native app a browser beside it. */
export function useWorld() {
  const world = {};
  beforeAll(async () => {
    [world.network, world.browser] = await Promise.all(
      IS_BROWSER ? [Network.start(builtSite())] : [Network.start(), launchBrowser()],
    );
  });
  afterAll(() => Promise.all([world.browser?.close(), world.network?.close()]));
  return world;
}

/** Someone with the app, on a desktop of their own. */
export class Player {
  /**
   * With `site`, the native app is the network's own client; without, a loopback one. A browser
   * opens the server's copy, unless it is given an `address`; null `preferences` sets none.
   */
  static async join({ network, browser }, { site = network.at.site, ...options } = {}) {
    const preferences = options.preferences !== null && { page: 'library', ...options.preferences };
    if (IS_BROWSER) {
      const app = await App.open({
        address: `${network.at.server}/play/`,
        ...options,
        preferences,
      });
      return Object.assign(new Player(), { desktop: app.desktop, app });
    }
    const { plc, dns, web } = network.at;
    const env = { TURNERY_SITE: site, TURNERY_PLC: plc, TURNERY_DNS: dns, TURNERY_WEB: web };
    const desktop = await newDesktop({ env });
    // The system's "open this address", which here leaves it for the test's Chromium.
    const programs = join(desktop.home, 'bin');
    mkdirSync(programs);
    const opener =
      '#!/bin/sh\nprintf %s "$1" > "$HOME/opening" && mv "$HOME/opening" "$HOME/opened"';
    writeFileSync(join(programs, 'xdg-open'), opener, { mode: 0o755 });
    desktop.env.PATH = `${programs}:${desktop.env.PATH}`;
    const app = await App.open({ desktop, preferences });
    return Object.assign(new Player(), { browser, desktop, app });
  }

  static async signedIn(world, handle) {
    const account = await world.network.createAccount(handle);
    const player = await Player.join(world);
    await player.app.press('Sign in');
    await player.signIn(account);
    await player.app.see(`Signed in as ${handle}`);
    return { account, player };
  }

  get grantFile() {
    return join(this.desktop.data, 'account', 'grant.json');
  }

  /** A kill -9 and a new start, with `meanwhile` run in between. */
  async restart({ args, meanwhile } = {}) {
    await this.app.kill();
    await meanwhile?.();
    this.app = await App.open({ desktop: this.desktop, args });
  }

  /** Changes one of the account's files. The app must not be running. */
  edit(name, change) {
    const file = join(this.desktop.data, 'account', name);
    const secret = JSON.parse(readFileSync(file, 'utf8'));
    change(secret);
    writeFileSync(file, JSON.stringify(secret));
  }

  /** Fills in the sign-in form that is showing, and gives the address that the app opens. */
  async begin(typed) {
    const file = join(this.desktop.home, 'opened');
    const opened = IS_BROWSER
      ? () => this.app.window.page.url().match(/.*\/oauth\/authorize.*/)?.[0]
      : () => existsSync(file) && readFileSync(file, 'utf8');
    rmSync(file, { force: true });
    await this.app.fill('Handle, DID or server', typed);
    await this.app.press(IS_BROWSER ? 'Continue' : 'Continue in browser');
    return until(opened, 'the browser').catch(async (error) => {
      throw new Error(`${error.message}: ${await this.app.text('dialog')}`);
    });
  }

  /** The whole trip through the browser. A loopback callback delivers itself. */
  async signIn(account, typed = account.handle, answer = undefined) {
    const address = await this.begin(typed);
    if (IS_BROWSER) return consentOn(this.app.window.page, account, answer);
    const trip = await consent(this.browser, address, account, answer);
    if (!trip.callback.startsWith('http')) this.app.openLink(trip.callback);
    return trip;
  }

  /** Keeps a scenario without going through free play. */
  keepScenario = (name, occupied) =>
    this.app.request('KeepCopy', { name, setup: { k: 4, occupied } });

  /** Makes imported runs the player's own, as if they had been played here. */
  claimImportedRuns() {
    const claim = `UPDATE items SET summary = json_set(summary, '$.origin.type', 'plain')
      WHERE kind = 'run' AND json_extract(summary, '$.origin.type') = 'imported'`;
    const script = 'import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])';
    execFileSync('python3', ['-c', script, join(this.desktop.data, 'library.sqlite'), claim]);
  }

  async chooseFromMenu(item, action) {
    await this.app.press(`More for ${item}`);
    await this.app.press(action);
    await this.app.wait(`!document.querySelector('[role=menu]')`);
  }

  /** On the Settings page. */
  async useServer(address) {
    await this.app.fill('Leaderboard server', address);
    await this.app.keys(Key.Enter);
  }

  /** From a run's result. */
  async postAsGuest(name) {
    await this.app.press('Publish');
    await this.app.press('As a guest');
    await this.app.fill('Name', name);
    await this.app.press('Post as guest');
    await this.app.find('Withdraw');
  }

  /** Plays the timed game that is ready: one piece, wherever it first fits, then End run. */
  async playOnePiece() {
    await this.app.press('Start');
    await this.app.press('Place');
    await this.app.press('Pause');
    await this.app.press('End run');
    await this.app.see('Run ended');
  }
}
