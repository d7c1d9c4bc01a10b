<!-- Audio, the few things that are wanted in play, and the game menu with all the rest. -->
<script lang="ts">
  import Gamepad from '@lucide/svelte/icons/gamepad-2';
  import AudioButton from '../../shell/AudioButton.svelte';
  import Button from '../../shell/Button.svelte';
  import Menu from '../../shell/Menu.svelte';
  import type { GameActions } from './menu';

  const { buttons, menu, isFolded }: GameActions & { isFolded?: boolean } = $props();
</script>

<div class={['bar', { roomy: !isFolded }]} role="group" aria-label="Game">
  {#each buttons as { label, icon, run, disabled } (label)}
    <Button {label} {icon} {disabled} iconOnly={isFolded} look="quiet" onclick={run} />
  {/each}
  <Menu label="Game menu" icon={Gamepad} caption={isFolded ? undefined : 'Game'} actions={menu} />
  <AudioButton />
</div>

<style>
  .bar {
    display: flex;
    justify-content: space-between;
  }

  .roomy > :global(.button:not(.icon-only)) {
    gap: 6px;
    padding: 0 var(--space-2);
  }
</style>
