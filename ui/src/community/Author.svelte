<script lang="ts">
  import type { RankedRun } from '../bridge/generated/community';
  import { showPlayer } from './places';
  import TextLink from './TextLink.svelte';

  const { run }: { run: RankedRun } = $props();
  const { did, name, guest, tag } = $derived(run);
</script>

{#if did}
  <TextLink label={name} onclick={() => showPlayer(did)} />
{:else}
  <bdi class="selectable">{name}</bdi>
  {#if guest}<span class="badge">{tag ? `Guest ${tag}` : 'Guest'}</span>{/if}
{/if}
