import { untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';

interface Overlay {
  /** A menu has this, since closing it loses nothing. A dialog may hold the user's work. */
  close?(): void;
}

/** The open dialogs and menus. While there is one, a room's keys and clock give way. */
class Overlays {
  private readonly open = new SvelteSet<Overlay>();
  private readonly waiting: (() => void)[] = [];

  get isOpen(): boolean {
    return this.open.size > 0;
  }

  /** Returns the way to let go. */
  hold(close?: () => void): () => void {
    const overlay = { close };
    untrack(() => this.open.add(overlay));
    // Later, so that the key which closed the overlay does not also reach the room.
    return () => void setTimeout(() => this.release(overlay));
  }

  /** Closes the menus, and resolves once the user has closed the dialogs. */
  async clear(): Promise<void> {
    for (const { close } of this.open) close?.();
    if (this.isOpen) await new Promise<void>((resume) => this.waiting.push(resume));
  }

  private release(overlay: Overlay): void {
    this.open.delete(overlay);
    if (!this.isOpen) for (const resume of this.waiting.splice(0)) resume();
  }
}

export const overlays = new Overlays();
