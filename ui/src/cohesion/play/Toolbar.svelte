<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import ListRestart from '@lucide/svelte/icons/list-restart';
  import Pause from '@lucide/svelte/icons/pause';
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Plus from '@lucide/svelte/icons/plus';
  import Save from '@lucide/svelte/icons/save';
  import Timer from '@lucide/svelte/icons/timer';
  import AudioButton from '../../shell/AudioButton.svelte';
  import Button from '../../shell/Button.svelte';
  import Choice from '../../shell/Choice.svelte';
  import type { Action } from '../../shell/menu';
  import Menu from '../../shell/Menu.svelte';
  import { navigation } from '../../shell/navigation.svelte';
  import { launch } from '../launch';
  import { askForHint } from './hint';
  import { promptSaveGame } from './saving';
  import type { Table } from './table.svelte';

  interface Props {
    table: Table;
    /** All but Audio and Pause go in a menu. */
    isFolded?: boolean;
    open: (dialog: 'new' | 'help') => void;
  }

  const { table, isFolded, open }: Props = $props();

  const modes = $derived([
    { value: 'timed', label: table.timed?.clock === null ? 'Practice' : 'Timed', icon: Timer },
    { value: 'free', label: 'Free play', icon: PencilRuler },
  ] as const);

  function switchTo(mode: 'timed' | 'free'): void {
    const { k } = table;
    void launch(
      mode === 'free'
        ? { type: 'backToFree', k }
        : { type: mode, k, level: 1, seed: null, practice: false },
    );
  }

  const isUnderWay = $derived(table.isLive || table.status?.phase === 'paused');
  const actions: Action[] = $derived([
    { label: 'Restart', icon: ListRestart, run: () => launch({ type: 'restart' }) },
    {
      label: 'Save game',
      icon: Save,
      run: () => promptSaveGame(table),
      disabled: table.status?.phase === 'over',
    },
    { label: 'New game', icon: Plus, run: () => open('new') },
    { label: 'How to play', icon: CircleHelp, run: () => open('help') },
  ]);
  const coaching: Action[] = $derived([
    {
      label: 'Hint',
      icon: Lightbulb,
      run: () => askForHint(table),
      disabled: !table.timed || !isUnderWay,
    },
    { label: 'Daily', icon: CalendarDays, run: () => launch({ type: 'daily', date: null }) },
    { label: 'Progress', icon: ChartLine, run: () => navigation.go('progress') },
  ]);
  const otherMode = $derived(modes[table.timed ? 1 : 0]);
</script>

<div class="toolbar" role="group" aria-label="Game">
  <AudioButton />
  <Button
    label="Pause"
    icon={Pause}
    iconOnly
    look="quiet"
    disabled={!table.timed || !table.isLive}
    onclick={() => table.send({ type: 'pause' })}
  />
  {#if isFolded}
    <Menu
      label="Game menu"
      actions={[...actions, ...coaching, { ...otherMode, run: () => switchTo(otherMode.value) }]}
    />
  {:else}
    {#each actions as { label, icon, run, disabled } (label)}
      <Button {label} {icon} {disabled} iconOnly look="quiet" onclick={run} />
    {/each}
  {/if}
</div>
{#if !isFolded}
  <Choice label="Mode" options={modes} value={table.timed ? 'timed' : 'free'} onchange={switchTo} />
  <div class="toolbar coaching">
    {#each coaching as { label, icon, run, disabled } (label)}
      <Button {label} {icon} {disabled} look="quiet" onclick={run} />
    {/each}
  </div>
{/if}

<style>
  .toolbar {
    display: flex;
    justify-content: space-between;
  }

  .coaching {
    margin: calc(-1 * var(--space-2)) 0;
  }

  .coaching > :global(.button) {
    padding: 0 var(--space-3);
  }
</style>
