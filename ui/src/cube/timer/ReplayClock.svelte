<!-- Under the cube while a solve plays back: which one it is, and its clock as it ran. -->
<script lang="ts">
  import type { CubeReplay } from '../../bridge/generated/cube';
  import Button from '../../shell/Button.svelte';
  import { formatMoment, formatNumber } from '../../shell/format';
  import type { Session } from '../session.svelte';
  import ClockBar from './ClockBar.svelte';
  import { formatResult, formatTime } from './format';

  interface Props {
    session: Session;
    replay: CubeReplay;
    /** Its place in the set, if the list is showing it. */
    number: number | undefined;
  }

  const { session, replay, number }: Props = $props();

  const digits = $derived.by(() => {
    const { elapsedMs, running } = replay;
    if (!running) return formatTime(elapsedMs);
    const toGo = Math.max(running.dueMs - session.now, 0) * running.speed;
    return formatTime(Math.max(running.elapsedMs - toGo, elapsedMs), 1);
  });
</script>

<ClockBar>
  {#snippet words()}
    <b>Solve{number ? ` ${formatNumber(number)}` : ''}: {formatResult(replay.solve)}</b>
    {#if replay.started !== null}<span>{formatMoment(replay.started * 1000)}</span>{/if}
  {/snippet}
  {#snippet clock()}<p role="timer">{digits}</p>{/snippet}
  <Button label="End replay" onclick={() => session.send({ type: 'dismiss' })} />
</ClockBar>

<style>
  b {
    display: block;
    color: var(--ink);
  }

  @container (max-width: 520px) {
    span {
      display: none;
    }
  }
</style>
