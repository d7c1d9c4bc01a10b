import { hasWork } from '../bridge/generated/library';
import { storage } from '../bridge/web/storage';

/** Every browser on an iPhone is Safari inside. */
const isSafari = navigator.vendor.startsWith('Apple');
const isInstalled = matchMedia('(display-mode: standalone)').matches;

/** Whether the browser will keep the library. */
class Keeping {
  hasWork = $state(false);
  isPersistent = $state(false);
  /** Safari clears a site that is not installed after seven days without a visit. */
  readonly expires = isSafari && !isInstalled;

  /** Firefox puts the question to the player, so it waits until there is something to keep. */
  async check(): Promise<void> {
    if (this.hasWork || !(await hasWork().catch(() => false))) return;
    this.hasWork = storage.hasWork = true;
    if (storage.exists) await this.ask();
  }

  async ask(): Promise<void> {
    this.isPersistent = await navigator.storage.persist();
  }
}

export const keeping = new Keeping();

export const EXPIRY =
  'Safari erases a site’s data after seven days without a visit. To keep your library, back it up, add Turnery to your Home Screen or Dock, and import the backup there.';
