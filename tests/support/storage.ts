// Puts files in a browser's storage before the app starts, as if an earlier visit had left them.
import { readFileSync } from 'node:fs';

const SQLITE_OPEN_MAIN_DB = 0x100;

async function write([path, base64]) {
  let folder = await navigator.storage.getDirectory();
  for (const name of path.slice(0, -1)) {
    folder = await folder.getDirectoryHandle(name, { create: true });
  }
  const writer = await (await folder.getFileHandle(path.at(-1), { create: true })).createWritable();
  await writer.write(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
  await writer.close();
}

const store = (page, path, bytes) =>
  page.evaluate(write, [path.split('/'), bytes.toString('base64')]);

export const storePreferences = (page, preferences) =>
  store(page, 'turnery/preferences.json', Buffer.from(JSON.stringify(preferences)));

/** A file of sqlite-wasm-vfs's pool starts with its name and flags. */
export function storeLibrary(page, file) {
  const header = Buffer.alloc(4096);
  header.write('data/library.sqlite');
  header.writeUInt32BE(SQLITE_OPEN_MAIN_DB, 512);
  return store(page, 'turnery/library/.opaque/given', Buffer.concat([header, readFileSync(file)]));
}
