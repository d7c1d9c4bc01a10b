<script lang="ts">
  import HardDrive from '@lucide/svelte/icons/hard-drive';
  import Button from '../../shell/Button.svelte';
  import { navigation } from '../../shell/navigation.svelte';
  import type { Pager } from '../pager.svelte';
  import { currentServer } from '../server';

  const { why, pager }: { why: string; pager: Pick<Pager<unknown>, 'isBusy' | 'reload'> } =
    $props();
</script>

<div class="row" role="status">
  <HardDrive size={18} aria-hidden="true" />
  <p><strong>These are this device’s own results.</strong> {why}</p>
  {#await currentServer() then server}
    {#if server}
      <Button label="Try again" look="quiet" disabled={pager.isBusy} onclick={pager.reload} />
    {:else}
      <Button label="Open Settings" look="quiet" onclick={() => navigation.go('settings')} />
    {/if}
  {/await}
</div>

<style>
  div {
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border-radius: var(--radius);
    background: var(--warn-wash);
    font-size: var(--text-sm);
  }

  p {
    flex: 1 1 200px;
    overflow-wrap: anywhere;
  }
</style>
