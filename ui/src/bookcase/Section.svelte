<!-- A titled group of controls in the pane. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** What is chosen now. */
    value?: string;
    /** A control at the end of the title's line. */
    aside?: Snippet;
    children: Snippet;
  }

  const { title, value, aside, children }: Props = $props();
</script>

<section aria-label={title}>
  <div class="head">
    <h2>{title}</h2>
    <span class="hint" aria-live="polite">{value}</span>
    {@render aside?.()}
  </div>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .head {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  h2 {
    font-size: var(--text-md);
    white-space: nowrap;
  }

  .hint {
    flex: 1;
  }
</style>
