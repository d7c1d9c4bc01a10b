<script lang="ts">
  import type { ItemId } from '../../bridge/types/ItemId';
  import { publishing } from './publishing.svelte';

  const { id }: { id: ItemId } = $props();
</script>

{#if publishing.of(id)}<span class="badge">Published</span>{/if}
