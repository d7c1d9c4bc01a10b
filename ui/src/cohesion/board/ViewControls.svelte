<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Focus from '@lucide/svelte/icons/focus';
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import Button from '../../shell/Button.svelte';
  import { preferences } from '../../shell/preferences.svelte';
  import { isTouching, toggleProjection, type Steering } from './steering.svelte';

  interface Props {
    steering: Steering;
    /** False for a board that is only watched. */
    canAim?: boolean;
  }

  const { steering, canAim = true }: Props = $props();
  const isFlat = $derived(preferences.current.projection === 'flat');
  const isCentred = $derived(preferences.current.centerAim);
</script>

<div class="controls" role="group" aria-label="View">
  <Button label={isFlat ? '3D' : '2D'} onclick={toggleProjection} />
  <Button label="Reset view" icon={Focus} iconOnly onclick={() => steering.resetView()} />
  {#if isFlat}
    <Button label="Recenter" icon={LocateFixed} iconOnly onclick={() => steering.recenter()} />
  {/if}
  {#if canAim && !isTouching()}
    <Button
      label="Center aim"
      icon={Crosshair}
      iconOnly
      aria-pressed={isCentred}
      onclick={() => preferences.update({ centerAim: !isCentred })}
    />
  {/if}
</div>

<style>
  .controls {
    position: absolute;
    top: var(--space-4);
    right: var(--space-4);
    display: grid;
    gap: var(--space-2);
    pointer-events: none;
  }

  .controls :global(.button) {
    width: var(--target);
    padding: 0;
    pointer-events: auto;
  }

  /* A round board leaves only its corners free. */
  @container board (max-width: 520px) {
    .controls {
      inset: var(--space-3) var(--space-1) var(--space-1);
      grid-template-rows: auto auto;
      grid-auto-flow: column;
      place-content: space-between;
      direction: rtl;
    }
  }
</style>
