// A whole AT Protocol network on loopback: the reference PDS and PLC directory, DNS, the web,
// Jetstream and a relay. Prints its addresses as one line of JSON, and runs until its input closes.
// Its one argument, if any, is the port that turnery-server will have.
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json as readJson } from 'node:stream/consumers';
import plcServer from '@did-plc/server';
import { startBridge } from './bridge.mjs';
import { faults, interfere } from './faults.mjs';
import { confine, freePort, json, listen, LOOPBACK } from './loopback.mjs';
import { DNS_DOMAIN, HOSTING, startDns, startWeb } from './names.mjs';

// Never contacted. The PDS refuses client ids under .test, .example and example.com.
const site = 'https://boards.turnery.internal';
const account = { handle: 'alice.test', password: 'turnery' };

const [pdsPort, plcPort] = [await freePort(), await freePort()];
const serverPort = Number(process.argv[2] ?? (await freePort()));
const pdsUrl = `http://localhost:${pdsPort}`;
const plcUrl = `http://${LOOPBACK}:${plcPort}`;
const serverUrl = `http://${LOOPBACK}:${serverPort}`;

const requests = [];
const note = (request) => requests.push(request);

// The PDS reads the app's client metadata from the real turnery-server, and nothing from outside.
const realFetch = globalThis.fetch;
globalThis.fetch = async (input, init) => {
  const url = new URL(input instanceof Request ? input.url : input);
  if (url.origin === site)
    return Response.json(faults.metadata ?? (await (await fetch(serverUrl + url.pathname)).json()));
  if (!['localhost', LOOPBACK].includes(url.hostname)) throw new Error(`not loopback: ${url}`);
  return realFetch(input, init);
};
const { PDS } = await import('@atproto/pds');

const plc = plcServer.PlcServer.create({ db: plcServer.Database.mock(), port: plcPort });
confine(plc.app);
(await plc.start()).on('request', (request) => note(`plc ${request.url}`));

const folder = mkdtempSync(join(tmpdir(), 'turnery-pds-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const secret = () => randomBytes(32).toString('hex');
const pds = await PDS.fromEnv({
  devMode: true,
  hostname: 'localhost',
  port: pdsPort,
  dataDirectory: folder,
  blobstoreDiskLocation: join(folder, 'blobs'),
  didPlcUrl: plcUrl,
  crawlers: [],
  serviceHandleDomains: [DNS_DOMAIN, '.test'],
  inviteRequired: false,
  disableSsrfProtection: true,
  adminPassword: secret(),
  jwtSecret: secret(),
  plcRotationKeyK256PrivateKeyHex: secret(),
});
confine(pds.app);
const pdsServer = await pds.start();
// As an entryway does, it also speaks for a host other than itself.
const ISSUER_METADATA = '/.well-known/oauth-authorization-server';
const issuer = await (await fetch(pdsUrl + ISSUER_METADATA)).json();
issuer.protected_resources.push(`https://${HOSTING}`);
pdsServer.removeAllListeners('request').on('request', (request, response) => {
  if (faults.down) return response.destroy();
  const { pathname } = new URL(request.url, pdsUrl);
  response.on('finish', () => note(`pds ${pathname} ${response.statusCode}`));
  if (interfere(pathname, response)) return;
  if (pathname === ISSUER_METADATA) return json(response, 200, issuer);
  pds.app(request, response);
});

const created = await fetch(`${pdsUrl}/xrpc/com.atproto.server.createAccount`, {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ ...account, email: 'alice@mail.test' }),
});
if (!created.ok) throw new Error(`no test account: ${await created.text()}`);

const { takeDown, ...bridge } = await startBridge(pdsUrl, () => !faults.uncrawled);

// For tests: /requests gives those since it was last asked, /faults sets some, and /takedown is
// the relay's moderator.
const control = createServer(async (request, response) => {
  if (request.url === '/requests') return json(response, 200, requests.splice(0));
  const body = await readJson(request);
  if (request.url === '/takedown') takeDown(body.did);
  else Object.assign(faults, body);
  json(response, 200, {});
});

const didOf = async (handle) => (await pds.ctx.accountManager.getAccount(handle))?.did;
const addresses = {
  site,
  pds: pdsUrl,
  plc: plcUrl,
  server: serverUrl,
  dns: await startDns(didOf, note),
  web: await startWeb({ site, serverPort, pdsUrl }, note),
  ...bridge,
  control: `http://${LOOPBACK}:${await listen(control)}`,
};
console.log(JSON.stringify({ ...addresses, ...account }));

process.stdin.on('end', () => process.exit()).resume();
process.on('SIGINT', () => process.exit()).on('SIGTERM', () => process.exit());
