<!-- The top of a page that is about one board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Setup } from '../bridge/types/Setup';
  import BoardPreview from './BoardPreview.svelte';

  const { title, setup, children }: { title: string; setup: Setup; children: Snippet } = $props();
</script>

<section class="card">
  <div class="stack">
    <h1 class="selectable"><bdi>{title}</bdi></h1>
    {@render children()}
  </div>
  <BoardPreview {setup} />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr));
    gap: var(--space-4);
    align-items: center;
    padding: clamp(var(--space-4), 3vw, var(--space-5));
    overflow-wrap: anywhere;
  }
</style>
