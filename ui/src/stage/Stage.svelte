<!-- Fills its positioned parent with a view, and turns the pointer on it into gestures. -->
<script lang="ts">
  import MonitorX from '@lucide/svelte/icons/monitor-x';
  import { IS_BROWSER } from '../bridge/transport';
  import EmptyState from '../shell/EmptyState.svelte';
  import { attachGestures, type GestureHandlers } from './gestures';
  import { stage, type StageView } from './stage';

  interface Props {
    view: StageView;
    gestures: GestureHandlers;
    label: string;
  }

  const { view, gestures, label }: Props = $props();
  const shared = stage();
</script>

{#if shared}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="stage"
    role="application"
    aria-label={label}
    tabindex="0"
    {@attach (host) => shared.show(host, view)}
    {@attach (host) => attachGestures(host, gestures)}
  ></div>
{:else}
  <EmptyState icon={MonitorX} title="3D drawing is not available">
    Turnery needs WebGL 2. Update your graphics driver or
    {IS_BROWSER ? 'turn on graphics acceleration in this browser' : "your system's web view"}, then
    open it again.
  </EmptyState>
{/if}

<style>
  .stage {
    position: absolute;
    inset: 0;
    touch-action: none;
    outline-offset: -3px;
  }

  .stage :global(canvas) {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
