import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { binary } from './desktop';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.wasm': 'application/wasm',
};
const SUB_PATH = '/some/where/';

export const builtSite = () => process.env.TURNERY_SITE_FILES ?? binary('web');

/** The plainest static host: files under a sub-path, with their types and no other header. */
export class Host {
  /** The paths that have been asked for. */
  asked = [];

  /** `folder` can be changed while it runs, as a new version would. */
  static async start(folder = builtSite()) {
    const host = Object.assign(new Host(), { folder });
    host.server = createServer((request, response) => host.#answer(request, response));
    await once(host.server.listen(0, '127.0.0.1'), 'listening');
    host.address = `http://127.0.0.1:${host.server.address().port}${SUB_PATH}`;
    return host;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.address);
    const path = pathname.slice(SUB_PATH.length) || 'index.html';
    this.asked.push(path);
    const isOurs = pathname.startsWith(SUB_PATH);
    const bytes = isOurs && (await readFile(join(this.folder, path)).catch(() => null));
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(bytes ? 200 : 404, { 'content-type': type }).end(bytes || '');
  }
}
