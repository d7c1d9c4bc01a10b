// Leaving the page to sign in, and what it knows when it opens.
import { remembered } from './favours';

const LEFT_FROM = 'turnery.left-from';

/** Takes a sign-in's answer out of the address, and puts back the page that it began on. */
function takeCallback(): string | null {
  const query = new URLSearchParams(location.search);
  if (!query.has('state') || !(query.has('code') || query.has('error'))) return null;
  const left = JSON.parse(sessionStorage.getItem(LEFT_FROM) ?? '[null, ""]') as [unknown, string];
  history.replaceState(left[0], '', location.pathname + left[1]);
  return String(query);
}

/** For `Arrival` in crates/web/src/online.rs. Only the tab that has the library may call it. */
export const arrival = (): string =>
  JSON.stringify({
    address: new URL('.', location.href).href,
    hosting: document.querySelector<HTMLMetaElement>('meta[name=turnery-hosting]')?.content ?? '',
    remembered: remembered(),
    callback: takeCallback(),
  });

export function leaveFor(address: string): void {
  sessionStorage.setItem(LEFT_FROM, JSON.stringify([history.state, location.hash]));
  location.assign(address);
}
