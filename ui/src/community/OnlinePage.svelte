<!-- A page that asks the server. Each visit starts it afresh, even by the link that it is showing. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import Button from '../shell/Button.svelte';
  import { navigation } from '../shell/navigation.svelte';
  import type { PageId } from '../shell/pages';

  interface Props {
    id: PageId;
    /** Whether the header leads straight here, so that it needs no way back. */
    isTop?: boolean;
    children: Snippet;
  }

  const { id, isTop = false, children }: Props = $props();
</script>

<!-- It outlives a move to another page by a moment, and must ask nothing then. -->
{#if navigation.page === id}
  {#key navigation.visits}
    <div class="page">
      {#if !isTop}
        <div class="back">
          <Button label="Back" icon={ArrowLeft} look="quiet" onclick={() => history.back()} />
        </div>
      {/if}
      {@render children()}
    </div>
  {/key}
{/if}

<style>
  .back {
    margin-block: calc(var(--space-1) - var(--space-5)) calc(-1 * var(--space-3));
    margin-left: calc(-1 * var(--space-3));
  }
</style>
