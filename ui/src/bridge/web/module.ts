// Fetches and compiles Rust, while the page's own progress bar shows how far it has come.
import address from '#wasm/glue/web_bg.wasm?url';

async function showProgress(body: ReadableStream<Uint8Array>): Promise<void> {
  const [bar, reader] = [document.querySelector('progress'), body.getReader()];
  for (let bytes = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    // A host that compresses it states some other length.
    bar?.setAttribute('value', String((bytes += part.value.length) / import.meta.env.WASM_BYTES));
  }
}

export async function compileRust(): Promise<WebAssembly.Module> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`its program could not be fetched (${response.status})`);
  // From the service worker it comes at once.
  const copy = navigator.serviceWorker?.controller ? null : response.clone().body;
  if (copy) showProgress(copy).catch(() => null);
  // Only with the right type, which some hosts do not give, is it compiled as it arrives.
  return response.headers.get('content-type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
