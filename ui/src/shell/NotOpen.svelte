<!-- All that shows while there is no Rust to ask: another Turnery has the library, or it failed. -->
<script lang="ts">
  import AppWindow from '@lucide/svelte/icons/app-window';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Problem } from '../bridge/generated/shell';
  import { asProblem } from '../bridge/problem';
  import { takeOver } from '../bridge/transport';
  import Button from './Button.svelte';
  import { device } from './device.svelte';
  import EmptyState from './EmptyState.svelte';

  const { why }: { why: Problem } = $props();
  const isElsewhere = $derived(why.kind === 'library');
  let refusal = $state('');
  let isAsking = $state(false);

  async function useHere(): Promise<void> {
    isAsking = true;
    try {
      await takeOver?.();
      location.reload();
    } catch (thrown) {
      [isAsking, refusal] = [false, asProblem(thrown).message];
    }
  }

  $effect.pre(() => {
    document.documentElement.dataset.theme = device.isDark ? 'dark' : 'light';
  });
</script>

<main>
  <EmptyState
    icon={isElsewhere ? AppWindow : TriangleAlert}
    title={isElsewhere ? 'Turnery is already open' : 'Something went wrong'}
  >
    <p class="selectable" role="alert">{refusal || why.message}</p>
    {#if !isElsewhere}
      <p>Your library has not been changed by this.</p>
      <Button label="Reload" look="primary" onclick={() => location.reload()} />
    {:else if takeOver}
      <Button label="Use here" look="primary" disabled={isAsking} onclick={useHere} />
    {/if}
  </EmptyState>
</main>

<style>
  main {
    display: grid;
    height: 100%;
  }
</style>
