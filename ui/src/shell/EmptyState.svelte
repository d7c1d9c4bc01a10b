<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon';

  interface Props {
    icon: Icon;
    title: string;
    /** What to do about it. */
    children: Snippet;
  }

  const { icon: Glyph, title, children }: Props = $props();
</script>

<div class="empty">
  <Glyph size={36} strokeWidth={1.5} aria-hidden="true" />
  <h2>{title}</h2>
  <div class="hint stack">{@render children()}</div>
</div>

<style>
  .empty {
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    max-width: 420px;
    margin: auto;
    padding: var(--space-6) var(--space-4);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .empty > :global(svg) {
    color: var(--ink-soft);
  }

  .stack {
    align-items: center;
  }
</style>
