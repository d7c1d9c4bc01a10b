<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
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
  import { launch } from '../launch';
  import { promptSaveGame } from './saving';
  import type { Table } from './table.svelte';

  interface Props {
    table: Table;
    /** All but Audio and Pause go in a menu. */
    isFolded?: boolean;
    open: (dialog: 'new' | 'help') => void;
  }

  const { table, isFolded, open }: Props = $props();

  const MODES = [
    { value: 'timed', label: 'Timed', icon: Timer },
    { value: 'free', label: 'Free play', icon: PencilRuler },
  ] as const;

  function switchTo(mode: 'timed' | 'free'): void {
    const { k } = table;
    void launch(
      mode === 'free'
        ? { type: mode, k }
        : { type: mode, k, level: 1, seed: null, practice: false },
    );
  }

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
  const otherMode = $derived(MODES[table.timed ? 1 : 0]);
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
      actions={[...actions, { ...otherMode, run: () => switchTo(otherMode.value) }]}
    />
  {:else}
    {#each actions as { label, icon, run, disabled } (label)}
      <Button {label} {icon} {disabled} iconOnly look="quiet" onclick={run} />
    {/each}
  {/if}
</div>
{#if !isFolded}
  <Choice label="Mode" options={MODES} value={table.timed ? 'timed' : 'free'} onchange={switchTo} />
{/if}

<style>
  .toolbar {
    display: flex;
    justify-content: space-between;
  }
</style>
