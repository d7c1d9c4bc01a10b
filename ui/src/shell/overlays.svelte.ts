import { untrack } from 'svelte';

/** Counts the open dialogs and menus. While there is one, a room's keys and clock give way. */
class Overlays {
  private count = $state(0);

  get isOpen(): boolean {
    return this.count > 0;
  }

  /** Returns the way to let go. */
  hold(): () => void {
    untrack(() => this.count++);
    // Later, so that the key which closed the overlay does not also reach the room.
    return () => void setTimeout(() => this.count--);
  }
}

export const overlays = new Overlays();
