import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { binary, until } from '../support/desktop';
import { freePort } from '../support/webdriver';

export const SCENARIO = 'app.turnery.cohesion.scenario';
export const RUN = 'app.turnery.cohesion.run';

/** Starts a server, and gives the line that it prints once it is ready. */
async function start(program, args) {
  const log = process.env.TURNERY_TEST_LOG ? 'inherit' : 'ignore';
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', log] });
  const exit = once(child, 'exit');
  const [line] = await Promise.race([
    once(child.stdout, 'data'),
    exit.then(() => Promise.reject(new Error(`${program} did not start`))),
  ]);
  return { line: String(line), stop: () => child.kill() && exit };
}

/** The reference PDS and PLC directory, and `turnery-server` indexing them. */
export class Network {
  #folder = mkdtempSync(join(tmpdir(), 'turnery-online-'));
  #running = [];

  /** With `play`, its servers have that copy of the browser build. */
  static async start(play = undefined) {
    const network = Object.assign(new Network(), { play });
    const net = await start('tests/pds/node_modules/.bin/node', ['tests/pds/net.mjs']);
    network.#running.push(net);
    network.at = JSON.parse(net.line);
    network.server = await network.startServer(new URL(network.at.server).port);
    return network;
  }

  /** A `turnery-server` with nothing in it, once it has caught up. */
  async startServer(port, jetstream = this.at.jetstream) {
    const { site, relay, plc, dns, web } = this.at;
    const listen = `127.0.0.1:${port ?? (await freePort())}`;
    const data = mkdtempSync(join(this.#folder, 'server-'));
    const options = Object.entries({ listen, data, site, jetstream, relay, plc, dns, web });
    const flags = options.flatMap(([name, value]) => [`--${name}`, value]);
    if (this.play) flags.push('--play', this.play);
    const { stop } = await start(binary('turnery-server'), [...flags, '--allow-local']);
    const get = async (path) => (await fetch(`http://${listen}${path}`)).json();
    this.#running.push({ stop });
    await until(async () => !(await get('/healthz')).stream.backfilling, 'the backfill');
    return { get, stop };
  }

  async close() {
    for (const { stop } of this.#running.toReversed()) await stop();
    rmSync(this.#folder, { recursive: true });
  }

  /** Every request that any part of the network has had since this was last asked. */
  requests = async () => (await fetch(`${this.at.control}/requests`)).json();

  #control = (path, body) =>
    fetch(this.at.control + path, { method: 'POST', body: JSON.stringify(body) });

  /** See `tests/pds/faults.mjs`. */
  setFaults = (faults) => this.#control('/faults', faults);

  setPdsUp = (isUp) => this.setFaults({ down: !isUp });

  takeDownAtRelay = ({ did }) => this.#control('/takedown', { did });

  /** Calls the PDS directly: a query, or with a body a procedure. */
  async xrpc(method, { query, body, token } = {}) {
    const url = `${this.at.pds}/xrpc/com.atproto.${method}?${new URLSearchParams(query)}`;
    const response = await fetch(url, {
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method}: ${response.status} ${text}`);
    return text && JSON.parse(text);
  }

  async createAccount(handle) {
    const { password } = this.at;
    const body = { handle, password, email: `${handle}@mail.test` };
    const { did, accessJwt: token } = await this.xrpc('server.createAccount', { body });
    const records = async (collection) =>
      (await this.xrpc('repo.listRecords', { query: { repo: did, collection } })).records;
    const call = (method, body) => this.xrpc(method, { body, token });
    return { did, handle, password, records, call };
  }
}
