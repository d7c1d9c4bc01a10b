// Runs one errand of crates/errands, and answers with its outcome or with why it could not.
import init, { run } from '#wasm/glue/web_errands.js';
import address from '#wasm/glue/web_errands_bg.wasm?url';

onmessage = async ({ data: [errand, file] }: MessageEvent<[string, Uint8Array]>) => {
  try {
    await init({ module_or_path: address });
    const outcome = run(errand, file);
    postMessage(outcome, { transfer: [outcome.buffer] });
  } catch (thrown) {
    postMessage(String(thrown));
  }
};
