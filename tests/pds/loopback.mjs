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

export function json(response, status, body) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}
