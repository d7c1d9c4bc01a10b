<!-- Under the cube on screen while it is being timed. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import type { CubeTimer } from '../../bridge/generated/cube';
  import Button from '../../shell/Button.svelte';
  import { device } from '../../shell/device.svelte';
  import type { Session } from '../session.svelte';
  import Clock from './Clock.svelte';
  import ClockBar from './ClockBar.svelte';

  const { session, timer }: { session: Session; timer: CubeTimer } = $props();

  const isIdle = $derived(timer.phase.type === 'idle');
  const isRunning = $derived(timer.phase.type === 'running');
</script>

<ClockBar>
  {#snippet words()}
    {#if isIdle}{device.isTouchFirst ? 'Start' : 'Space'} scrambles the cube.{:else if isRunning}Solving
      it stops the clock.{:else}Your first turn starts the clock.{/if}
  {/snippet}
  {#snippet clock()}<Clock {session} {timer} />{/snippet}
  <Button
    label={isIdle ? 'Start' : isRunning ? 'Give up' : 'Cancel'}
    data-meaning={timer.phase.type}
    icon={isIdle ? Shuffle : Flag}
    look={isIdle ? 'primary' : 'plain'}
    onclick={() => (isIdle ? session.pressTimer() : session.time({ type: 'giveUp' }))}
  />
</ClockBar>
