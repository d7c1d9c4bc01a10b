import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

/** The system's Chromium, which can resolve no name but localhost. */
export const launchBrowser = () =>
  chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
    ],
  });

/**
 * Goes through the PDS's own pages as `account` and presses `answer` on the consent page.
 * Gives the callback that the browser is sent to, and what the consent page said.
 */
export async function consent(browser, address, account, answer = 'Authorize') {
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  try {
    await page.goto(address);
    const password = page.locator('input[type=password]');
    const welcome = page.getByRole('button', { name: 'Sign in', exact: true });
    await password.or(welcome).first().waitFor();
    if (!(await password.count())) await welcome.click();
    const identifier = page.locator('input[name=username]');
    if (await identifier.isEditable()) await identifier.fill(account.handle);
    await password.fill(account.password);
    await password.press('Enter');
    const button = page.getByRole('button', { name: answer });
    await button.waitFor();
    const words = await page.innerText('body');
    const isCallback = (request) => new URL(request.url()).pathname === '/callback';
    const [request] = await Promise.all([page.waitForRequest(isCallback), button.click()]);
    await request.response();
    return { callback: request.url(), words };
  } finally {
    await page.close();
  }
}
