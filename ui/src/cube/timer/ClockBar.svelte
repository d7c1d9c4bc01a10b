<!-- Under the cube on screen: a clock, with words before it and a button after it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { words, clock, children }: Record<'words' | 'clock' | 'children', Snippet> = $props();
</script>

<div class="bar grid">
  <p class="hint">{@render words()}</p>
  <div class="clock">{@render clock()}</div>
  {@render children()}
</div>

<style>
  .bar {
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    width: 100%;
  }

  .bar > :global(.button) {
    justify-self: end;
  }

  .hint {
    font-size: clamp(var(--text-xs), 3cqmin, var(--text-sm));
  }

  .clock {
    font-size: calc(var(--below) * 0.7);
    font-weight: 650;
    letter-spacing: -0.03em;
    line-height: 1;
  }
</style>
