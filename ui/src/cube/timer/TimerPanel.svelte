<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Timer from '@lucide/svelte/icons/timer';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { tick } from 'svelte';
  import { replaySolve, type CubeTimer, type CubeTimerOptions } from '../../bridge/generated/cube';
  import type { ItemId } from '../../bridge/generated/library';
  import { changes } from '../../library/listing.svelte';
  import Button from '../../shell/Button.svelte';
  import Choice from '../../shell/Choice.svelte';
  import EmptyState from '../../shell/EmptyState.svelte';
  import { reveal } from '../../shell/reveal';
  import { toasts } from '../../shell/toasts.svelte';
  import Player from '../Player.svelte';
  import type { Session } from '../session.svelte';
  import TurnPad from '../TurnPad.svelte';
  import Chart from './Chart.svelte';
  import Figures from './Figures.svelte';
  import ImportDialog, { startImport } from './ImportDialog.svelte';
  import type { Logbook } from './logbook.svelte';
  import SetBar from './SetBar.svelte';
  import SolveList from './SolveList.svelte';
  import TimerKeys from './TimerKeys.svelte';

  const { session, logbook, timer }: { session: Session; logbook: Logbook; timer: CubeTimer } =
    $props();

  const CUBES = [
    { value: 'hand', label: 'Real cube' },
    { value: 'screen', label: 'On screen' },
  ] as const;

  const log = $derived(logbook.log);
  const isUnderWay = $derived(timer.phase.type !== 'idle');
  let typed = $state('');
  let player = $state<ReturnType<typeof Player>>();

  // A control that is disabled while it has the focus can swallow the keys.
  $effect.pre(() => {
    const focused = isUnderWay ? document.activeElement : null;
    if (focused instanceof HTMLElement && focused.closest('.options, .sets')) focused.blur();
  });

  $effect(() => {
    void [session.logRevision, changes.count];
    void logbook.load();
  });

  const choose = (change: Partial<CubeTimerOptions>): void =>
    session.time({ type: 'options', options: { ...timer.options, ...change } });

  async function replay(solve: ItemId): Promise<void> {
    await replaySolve(solve);
    session.scene.faceFront();
    await session.link.sync();
    await tick();
    player?.focus();
  }

  /** What Rust refuses stays in the field, to be put right. */
  async function enter(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const before = timer.last?.id;
    session.time({ type: 'typed', time: typed });
    await session.link.sync();
    if (timer.last?.id !== before) typed = '';
  }
</script>

{#if session.player?.source === 'replay'}
  <Player bind:this={player} {session} player={session.player} title="Replay" />
{:else}
  <TimerKeys {session} {timer} />
  <div class="options grid ended">
    <Choice
      label="Cube to time"
      options={CUBES}
      disabled={isUnderWay}
      value={timer.options.onScreen ? 'screen' : 'hand'}
      onchange={(cube) => choose({ onScreen: cube === 'screen' })}
    />
    <Button
      label="Inspection"
      icon={Eye}
      disabled={isUnderWay}
      title="15 seconds of inspection"
      aria-pressed={timer.options.inspection}
      onclick={() => choose({ inspection: !timer.options.inspection })}
    />
  </div>
  {#if isUnderWay && timer.options.onScreen}
    <div {@attach reveal}>
      <TurnPad {session} label="Rotations" layers={['x', 'y', 'z']} />
    </div>
    <TurnPad {session} />
  {/if}
{/if}

{#if logbook.problem}
  <EmptyState icon={TriangleAlert} title="Your times cannot be read">
    {logbook.problem.message}
  </EmptyState>
{:else if !log}
  <progress aria-label="Loading your times"></progress>
{:else}
  <SetBar {log} disabled={isUnderWay} />
  {#if !log.current.takesSolves}
    <p class="hint">
      This set is for {log.current.puzzle}. It is kept and exported, but only a 3×3 set takes new
      solves.
    </p>
  {/if}
  {#if log.summary.solves > 0}
    <Figures summary={log.summary} />
  {/if}
  {#if log.chart.length > 1}
    <Chart points={log.chart} onpick={(solve) => (logbook.upTo = solve)} />
  {/if}
  {#if !timer.options.onScreen && log.current.takesSolves}
    <form class="grid ended" onsubmit={enter}>
      <input
        class="input"
        aria-label="Type a time"
        placeholder="Type a time, such as 12.34"
        autocomplete="off"
        enterkeyhint="done"
        bind:value={typed}
      />
      <Button label="Add" type="submit" disabled={!typed.trim()} />
    </form>
  {/if}
  {#if log.summary.solves > 0}
    <SolveList
      {log}
      onpage={(upTo) => (logbook.upTo = upTo)}
      onreplay={(solve) => session.leaveLesson(() => void replay(solve).catch(toasts.problem))}
    />
  {:else}
    <EmptyState icon={Timer} title="No solves in this set yet">
      Time one, or bring your history with you.
      <Button label="Import solves" disabled={isUnderWay} onclick={startImport} />
    </EmptyState>
  {/if}
{/if}
<ImportDialog />

<style>
  .options :global(.button.button) {
    gap: 6px;
    padding: 0 10px;
  }
</style>
