<!-- What has loaded, and around it the wait, any failure, and the way to more. -->
<script lang="ts" generics="Page">
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import SearchX from '@lucide/svelte/icons/search-x';
  import type { Snippet } from 'svelte';
  import Button from '../shell/Button.svelte';
  import EmptyState from '../shell/EmptyState.svelte';
  import type { Icon } from '../shell/icon';
  import { navigation } from '../shell/navigation.svelte';
  import type { Pager } from './pager.svelte';

  interface Props {
    pager: Pager<Page>;
    /** What to say if the server has no such thing. */
    missing?: { title: string; advice: string; icon?: Icon };
    /** Given the first page, which has what every page shares. */
    children: Snippet<[Page]>;
  }

  const { pager, missing, children }: Props = $props();
  const first = $derived(pager.pages[0]);
</script>

{#if first}{@render children(first)}{/if}
{#if pager.isBusy}
  <progress aria-label="Loading"></progress>
{:else if missing && pager.problem?.kind === 'notFound'}
  <EmptyState icon={missing.icon ?? SearchX} title={missing.title}>
    <p role="status">{missing.advice}</p>
    <Button label="Look again" onclick={pager.reload} />
  </EmptyState>
{:else if pager.problem}
  {const lacksServer = $derived(pager.problem.kind === 'input')}
  <EmptyState
    icon={CloudOff}
    title={lacksServer ? 'This needs a server' : 'That could not be loaded'}
  >
    <p role="alert">{pager.problem.message}</p>
    <div class="row">
      <Button label="Open Settings" onclick={() => navigation.go('settings')} />
      <Button label="Try again" onclick={first && !pager.next ? pager.reload : pager.more} />
    </div>
  </EmptyState>
{:else if pager.next}
  <Button label="Show more" onclick={pager.more} />
{/if}
