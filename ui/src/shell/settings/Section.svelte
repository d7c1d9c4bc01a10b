<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<section class="card stack" aria-label={title}>
  <h2>{title}</h2>
  {@render children()}
</section>
