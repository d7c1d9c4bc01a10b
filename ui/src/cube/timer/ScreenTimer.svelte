<!-- Under the cube on screen while it is being timed. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import type { CubeTimer } from '../../bridge/types/CubeTimer';
  import Button from '../../shell/Button.svelte';
  import { device } from '../../shell/device.svelte';
  import type { Session } from '../session.svelte';
  import Clock from './Clock.svelte';

  const { session, timer }: { session: Session; timer: CubeTimer } = $props();

  const isIdle = $derived(timer.phase.type === 'idle');
  const isRunning = $derived(timer.phase.type === 'running');
</script>

<div class="timer">
  <p class="hint">
    {#if isIdle}{device.isTouchFirst ? 'Start' : 'Space'} scrambles the cube.{:else if isRunning}Solving
      it stops the clock.{:else}Your first turn starts the clock.{/if}
  </p>
  <div class="clock"><Clock {session} {timer} /></div>
  <Button
    label={isIdle ? 'Start' : isRunning ? 'Give up' : 'Cancel'}
    icon={isIdle ? Shuffle : Flag}
    look={isIdle ? 'primary' : 'plain'}
    onclick={() => (isIdle ? session.pressTimer() : session.time({ type: 'giveUp' }))}
  />
</div>

<style>
  .timer {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: var(--space-2);
    align-items: center;
    width: 100%;
  }

  .timer > :global(.button) {
    justify-self: end;
  }

  .hint {
    font-size: clamp(var(--text-xs), 3cqmin, var(--text-sm));
  }

  .clock {
    font-size: calc(var(--below) * 0.7);
  }
</style>
