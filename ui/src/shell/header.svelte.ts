import type { Snippet } from 'svelte';

/** A small screen has no room for a second bar, so a page can lend its tools to the header. */
class HeaderTools {
  content = $state.raw<Snippet | null>(null);

  /** Returns the way to take them back. */
  lend(content: Snippet): () => void {
    this.content = content;
    return () => (this.content = null);
  }
}

export const headerTools = new HeaderTools();
