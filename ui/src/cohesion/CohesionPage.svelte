<script lang="ts">
  import { linkCohesion } from '../bridge/generated/cohesion';
  import { headerTools } from '../shell/header.svelte';
  import { overlays } from '../shell/overlays.svelte';
  import FreeTools from './play/FreeTools.svelte';
  import HelpDialog from './play/HelpDialog.svelte';
  import NewGameDialog from './play/NewGameDialog.svelte';
  import PauseScreen from './play/PauseScreen.svelte';
  import PositionDetails from './play/PositionDetails.svelte';
  import ResultScreen from './play/ResultScreen.svelte';
  import StartScreen from './play/StartScreen.svelte';
  import Stats from './play/Stats.svelte';
  import { isNewerAim, Table } from './play/table.svelte';
  import TableView from './play/TableView.svelte';
  import Toolbar from './play/Toolbar.svelte';

  const table = new Table((listener) => linkCohesion(listener, isNewerAim));
  const { status, timed } = $derived(table);
  let dialog = $state<'new' | 'help' | null>(null);
  let showsDetails = $state(false);
  let visibility = $state(document.visibilityState);
  let measured = $state.raw<DOMRectReadOnly>();
  // The window stands in until the room is measured, so that the tools are seldom built twice.
  const { width, height } = $derived(measured ?? { width: innerWidth, height: innerHeight });

  /** The same test as the layout's, for a tray that is a full column. */
  const hasRoomForTools = $derived(width >= 760 && height >= 570 && width / height > 1.1);
  const open = (which: typeof dialog): void => void (dialog = which);

  $effect(() => table.send({ type: 'present', present: visibility === 'visible' }));
  $effect(() => {
    if (overlays.isOpen) table.send({ type: 'pause' });
  });
  $effect(() => (hasRoomForTools ? undefined : headerTools.lend(foldedToolbar)));
</script>

<svelte:document bind:visibilityState={visibility} />

{#snippet foldedToolbar()}<Toolbar {table} {open} isFolded />{/snippet}

<div class="cohesion" bind:contentRect={measured}>
  <h1 class="visually-hidden">Cohesion</h1>
  <TableView {table} canPause={timed !== null}>
    {#snippet strip()}
      {#if status?.play.mode === 'timed'}
        <Stats standing={status.play} isPractice={!status.play.clock} />
      {:else if status}
        <FreeTools {table} play={status.play} bind:showsDetails />
      {/if}
    {/snippet}
    {#snippet tools()}
      {#if hasRoomForTools}<Toolbar {table} {open} />{/if}
    {/snippet}
    {#if !timed}
      {#if showsDetails && table.ghost}<PositionDetails ghost={table.ghost} />{/if}
    {:else if status?.phase === 'ready'}
      <StartScreen {table} {timed} />
    {:else if status?.phase === 'paused'}
      <PauseScreen {table} {timed} />
    {:else if status?.phase === 'over'}
      <ResultScreen k={table.k} {timed} />
    {/if}
  </TableView>
</div>

{#if dialog === 'new'}
  <NewGameDialog {table} onclose={() => open(null)} />
{:else if dialog === 'help'}
  <HelpDialog onclose={() => open(null)} />
{/if}

<style>
  .cohesion {
    height: 100%;
  }
</style>
