import type { Workbox } from 'workbox-window';
import { flush } from '../bridge/generated/library';

/** An installed copy can stay open for weeks, and a browser looks only when a page loads. */
const LOOK_EVERY_MS = 60 * 60_000;

/** The service worker, which keeps one whole version. The next waits until no tab is open. */
class Updates {
  isWaiting = $state(false);
  private worker: Workbox | undefined;

  async start(): Promise<void> {
    if (!('serviceWorker' in navigator)) return;
    const { Workbox } = await import('workbox-window');
    const worker = (this.worker = new Workbox('sw.js'));
    worker.addEventListener('waiting', () => (this.isWaiting = true));
    await worker.register();
    setInterval(() => worker.update().catch(() => null), LOOK_EVERY_MS);
  }

  /** Fails, and stays on this version, if anything cannot be saved. */
  async apply(): Promise<void> {
    await flush();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    // A page that was loaded past the service worker hears of no change.
    this.worker?.addEventListener('activated', () => location.reload());
    this.worker?.messageSkipWaiting();
  }
}

export const updates = new Updates();
