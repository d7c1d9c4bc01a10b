/**
 * Goes through the PDS's own pages, where `page` is, as `account`, and presses `answer` on the
 * consent page. Gives the callback that the browser is sent to, and what the consent page said.
 */
export async function consentOn(page, account, answer = 'Authorize') {
  page.setDefaultTimeout(90_000);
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
  const isCallback = (request) => /^\/(callback|play\/)$/.test(new URL(request.url()).pathname);
  const [request] = await Promise.all([page.waitForRequest(isCallback), button.click()]);
  await request.response();
  if (request.url().includes('/play/')) await page.waitForURL(/\/play\/#/);
  return { callback: request.url(), words };
}

/** The same in a tab of its own, for the native app. */
export async function consent(browser, address, account, answer = undefined) {
  const page = await browser.newPage();
  try {
    await page.goto(address, { timeout: 90_000 });
    return await consentOn(page, account, answer);
  } finally {
    await page.close();
  }
}
