import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { Desktop, until } from './desktop';

/** It can resolve no name but localhost, and draws in software. */
const FLAGS = [
  '--headless',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-default-apps',
  '--disable-extensions',
  '--disable-field-trial-config',
  '--disable-sync',
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
  '--password-store=basic',
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  // Only WebGL needs the imitation GPU, which is slow at all else.
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  // Even with no window it would load the pages of its own toolbar, and keep a spare process.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess',
  // Or, with no mouse attached, it would say that it has no pointer at all.
  '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** The system's Chromium, with a profile that lasts as long as the desktop. */
export async function startChromium(desktop, flags = []) {
  const profile = join(desktop.home, 'chromium');
  const portFile = join(profile, 'DevToolsActivePort');
  rmSync(portFile, { force: true });
  const own = [`--user-data-dir=${profile}`, '--remote-debugging-port=0', ...flags];
  const child = desktop.spawn('chromium', [...FLAGS, ...own, 'about:blank']);
  const readPort = () => existsSync(portFile) && readFileSync(portFile, 'utf8').split('\n')[0];
  const port = await until(readPort, 'Chromium');
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  const cdp = await browser.newBrowserCDPSession();
  const permission = { name: 'clipboard-read' };
  await cdp.send('Browser.setPermission', { permission, setting: 'granted' });
  return { child, browser, context: browser.contexts()[0] };
}

/** Playwright's browser, for pages other than the app's. Its `close` ends it. */
export async function launchBrowser(flags = []) {
  const desktop = await Desktop.start({ hasDisplay: false });
  const { browser } = await startChromium(desktop, flags);
  return Object.assign(browser, { close: () => desktop.close() });
}
