// Listening, always on loopback.
import { once } from 'node:events';
import { createServer } from 'node:net';

export const LOOPBACK = '127.0.0.1';

/** Starts `server` and gives its port. */
export async function listen(server) {
  await once(server.listen(0, LOOPBACK), 'listening');
  return server.address().port;
}

/** For a server that must know its address before it starts. */
export async function freePort() {
  const probe = createServer();
  const port = await listen(probe);
  await once(probe.close(), 'close');
  return port;
}

/** The PDS and the PLC directory would listen on every interface. */
export function confine(app) {
  const everywhere = app.listen.bind(app);
  app.listen = (port) => everywhere(port, LOOPBACK);
}

/** As a PDS does, it lets any page read the answer. */
export function json(response, status, body) {
  const headers = { 'content-type': 'application/json', 'access-control-allow-origin': '*' };
  response.writeHead(status, headers).end(JSON.stringify(body));
}
