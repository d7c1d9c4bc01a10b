<script lang="ts">
  import type { ItemId } from '../../bridge/generated/library';
  import { quoted } from '../../shell/format';
  import { publishing } from './publishing.svelte';

  const { id }: { id: ItemId } = $props();
  const publication = $derived(publishing.of(id));
</script>

{#if publication?.renamed && publication.work.kind === 'scenario'}
  <span class="badge">Published</span> as <span class="name">{quoted(publication.work.name)}</span> ·
{:else if publication}
  <span class="badge">Published</span>
{/if}
{#each publishing.postsOf(id) as post (post.id)}
  <span class="badge">Posted</span> as <span class="name">{quoted(post.name)}</span>
{/each}

<style>
  .name {
    overflow-wrap: anywhere;
  }
</style>
