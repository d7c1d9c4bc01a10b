<!-- All that a second app on the same data folder shows. -->
<script lang="ts">
  import AppWindow from '@lucide/svelte/icons/app-window';
  import { device } from '../shell/device.svelte';
  import EmptyState from '../shell/EmptyState.svelte';

  const { message }: { message: string } = $props();

  $effect.pre(() => {
    document.documentElement.dataset.theme = device.isDark ? 'dark' : 'light';
  });
</script>

<main>
  <EmptyState icon={AppWindow} title="Turnery is already open">
    <p class="selectable" role="alert">{message}</p>
  </EmptyState>
</main>

<style>
  main {
    display: grid;
    height: 100%;
  }
</style>
