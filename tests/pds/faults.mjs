// Ways in which real servers differ from a healthy reference PDS, for a test to switch on.
import { json } from './loopback.mjs';

export const faults = {
  /** The PDS takes connections and drops them. */
  down: false,
  /** The relay does not hear the PDS. */
  uncrawled: false,
  /** How far this network's clock is from the app's. */
  secondsAhead: 0,
  /** By path, the `[status, body, headers]` to answer with. */
  answers: {},
  /** What tokens are said to allow, in place of what was asked. */
  scope: null,
  /** The client's metadata as a static file, in place of turnery-server's answer. */
  metadata: null,
};

const now = () => RealDate.now() + faults.secondsAhead * 1000;
const RealDate = Date;
globalThis.Date = new Proxy(RealDate, {
  construct: (_, given, target) =>
    Reflect.construct(RealDate, given.length ? given : [now()], target),
  get: (_, name) => (name === 'now' ? now : RealDate[name]),
});

/** Applies the faults to one request. True if that has answered it. */
export function interfere(path, response) {
  response.setHeader('date', new Date().toUTCString());
  if (path === '/oauth/token' && faults.scope) {
    const end = response.end.bind(response);
    const narrow = (granted) => `"scope":"${faults.scope}"`.padEnd(granted.length);
    response.end = (body) => end(String(body).replace(/"scope":"[^"]*"/, narrow));
  }
  if (!faults.answers[path]) return false;
  const [status, body, headers = {}] = faults.answers[path];
  Object.entries(headers).forEach((header) => response.setHeader(...header));
  json(response, status, body);
  return true;
}
