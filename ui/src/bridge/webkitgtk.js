// How a call leaves the page on Linux. Tauri runs this before the page, in place of its own script.
// That makes each call a fetch, which in WebKitGTK is slower than a message and leaves more garbage.
// Tauri writes a random key wherever it is named, even in a comment, which the key could then end.
{
  const [tauri, key] = [__TAURI_INTERNALS__, __INVOKE_KEY__];

  /**
   * Tauri never answers a message that has half of a surrogate pair in it.
   * @type {(name: string, value: unknown) => unknown}
   */
  const wellFormed = (_, value) => (typeof value === 'string' ? value.toWellFormed() : value);

  /**
   * Tauri has the page fetch long bytes and long notices.
   * @type {(call: TauriCall) => Promise<void>}
   */
  const collect = async ({ cmd, callback, error, options }) => {
    const headers = {
      ...options?.headers,
      'Content-Type': 'application/json',
      'Tauri-Callback': String(callback),
      'Tauri-Error': String(error),
      'Tauri-Invoke-Key': key,
    };
    const request = { method: 'POST', body: 'null', headers };
    const response = await fetch(tauri.convertFileSrc(cmd, 'ipc'), request);
    const isJson = response.headers.get('Content-Type') === 'application/json';
    const answer = await (isJson ? response.json() : response.arrayBuffer());
    tauri.runCallback(response.headers.get('Tauri-Response') === 'ok' ? callback : error, answer);
  };

  /** @type {(call: TauriCall) => void} */
  const send = (call) => {
    if (call.cmd === 'plugin:__TAURI_CHANNEL__|fetch') return void collect(call);
    const { cmd, callback } = call;
    const payload = cmd === 'request' ? { ...call.payload, callback } : call.payload;
    ipc.postMessage(JSON.stringify({ ...call, payload, __TAURI_INVOKE_KEY__: key }, wellFormed));
  };

  /**
   * Called by src-tauri/src/answers.rs.
   * @type {(answer: [callback: number, value: unknown]) => void}
   */
  const takeAnswer = (answer) => tauri.runCallback(...answer);

  Object.defineProperty(tauri, 'postMessage', { value: send });
  Object.defineProperty(window, 'takeAnswer', { value: takeAnswer });
}
