<script lang="ts">
  import type { Attempt } from './attempt.svelte';

  const { attempt, doing }: { attempt: Attempt; doing: string } = $props();

  const reveal = (message: Element): void => message.scrollIntoView({ block: 'nearest' });
</script>

{#if attempt.isBusy}<progress aria-label={doing}></progress>{/if}
{#if attempt.error}<p class="error selectable" role="alert" {@attach reveal}>
    {attempt.error}
  </p>{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
