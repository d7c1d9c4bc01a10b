<!-- What has loaded, and around it the wait, any failure, and the way to more. -->
<script lang="ts" generics="Page">
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import type { Snippet } from 'svelte';
  import Button from '../shell/Button.svelte';
  import EmptyState from '../shell/EmptyState.svelte';
  import { navigation } from '../shell/navigation.svelte';
  import type { Pager } from './pager.svelte';

  interface Props {
    pager: Pager<Page>;
    /** Given the first page, which has what every page shares. */
    children: Snippet<[Page]>;
  }

  const { pager, children }: Props = $props();
  const first = $derived(pager.pages[0]);
</script>

{#if first}{@render children(first)}{/if}
{#if pager.isBusy}
  <progress aria-label="Loading"></progress>
{:else if pager.error}
  <EmptyState icon={CloudOff} title="That could not be loaded">
    <p role="alert">{pager.error}</p>
    <div class="row">
      <Button label="Try again" onclick={first && !pager.next ? pager.reload : pager.more} />
      <Button label="Open Settings" look="quiet" onclick={() => navigation.go('settings')} />
    </div>
  </EmptyState>
{:else if pager.next}
  <Button label="Show more" onclick={pager.more} />
{/if}
