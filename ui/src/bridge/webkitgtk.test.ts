import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import script from './webkitgtk.js?raw';

/** Tauri makes a key of these at each launch, and writes it wherever the script names it. */
const Z85_MARKS = [...'.-:+=^!/*?&<>()[]{}@%$#'];

test('the script sends a call whatever marks its key has', () => {
  for (const key of Z85_MARKS.flatMap((one) => Z85_MARKS.map((other) => `a${one}${other}b`))) {
    const [tauri, sent] = [{}, []];
    const ipc = { postMessage: (json) => sent.push(JSON.parse(json)) };
    const keyed = script.replaceAll('__INVOKE_KEY__', () => `"${key}"`);
    runInNewContext(keyed, { __TAURI_INTERNALS__: tauri, ipc, window: {} });
    tauri.postMessage({ cmd: 'connect' });
    expect(sent).toEqual([{ cmd: 'connect', __TAURI_INVOKE_KEY__: key }]);
  }
});
