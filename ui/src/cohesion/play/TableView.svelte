<!-- A game being played: the board, the tray, and the keys and gamepad that work them. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { gamepad } from '../../shell/gamepad';
  import { overlays } from '../../shell/overlays.svelte';
  import { preferences } from '../../shell/preferences.svelte';
  import Stage from '../../stage/Stage.svelte';
  import BoardLayout from '../board/BoardLayout.svelte';
  import { aimsAtCentre } from '../board/steering.svelte';
  import ViewControls from '../board/ViewControls.svelte';
  import { gamepadControls, handleKey } from './actions';
  import Announcer from './Announcer.svelte';
  import NoticeView from './NoticeView.svelte';
  import type { Table } from './table.svelte';
  import TimeBar from './TimeBar.svelte';
  import Tray from './Tray.svelte';

  interface Props {
    table: Table;
    /** Above the board. */
    strip: Snippet;
    /** Above the tray. */
    tools?: Snippet;
    /** Something else wants the keys and the gamepad. */
    yields?: boolean;
    canPause?: boolean;
    /** Over the board. */
    children?: Snippet;
  }

  const { table, strip, tools, yields, canPause = false, children }: Props = $props();
  const { status, timed, steering } = $derived(table);
  const phase = $derived(status?.phase);
  const isCentred = $derived(aimsAtCentre());
  const projection = $derived(preferences.current.projection);
  const hasControls = $derived(
    !yields && !overlays.isOpen && (phase === 'ready' || phase === 'running'),
  );
  let view = $state<HTMLElement>();

  /** The keys belong to the board, so it takes the focus back from a button that was clicked. */
  function focusBoard(): void {
    if (hasControls) view?.querySelector<HTMLElement>('.stage')?.focus({ preventScroll: true });
  }

  $effect(focusBoard);
  $effect(() =>
    hasControls && phase === 'running'
      ? gamepad.claim(gamepadControls(table, canPause))
      : undefined,
  );
  $effect(() => {
    void projection;
    if (isCentred) untrack(() => steering?.bringAimToCentre(0));
    else untrack(() => steering?.keepAimInView());
  });
</script>

<svelte:window
  onkeydown={(event) => handleKey(event, table) && focusBoard()}
  onclick={(event) => event.detail > 0 && focusBoard()}
/>

<!-- All at once, so that the room is laid out and painted once. -->
{#if table.display.scene && steering && status}
  <BoardLayout {strip}>
    <div class={['view', { hidden: phase === 'paused' }]} data-meaning={phase} bind:this={view}>
      <Stage view={table.display.scene} gestures={steering.gestures} label="Board" />
      {#if isCentred}<div class="sight"></div>{/if}
      {#if phase !== 'over'}<ViewControls {steering} />{/if}
    </div>
    {#if table.isLive && timed?.clock}
      <TimeBar clock={timed.clock} untilDeadline={() => table.untilDeadline()} />
    {/if}
    {#if table.isLive && timed?.stuck}
      <p class="stuck badge" role="alert">Use a saved piece</p>
    {/if}
    <NoticeView notice={table.isLive ? table.notices.latest : null} />
    {@render children?.()}
    {#snippet side()}
      {@render tools?.()}
      <Tray {table} {status} />
      <Announcer {table} />
    {/snippet}
  </BoardLayout>
{/if}

<style>
  .view :global(.stage) {
    outline: none;
    cursor: crosshair;
  }

  /* The ghost shows that the board has the keys; a ring is for someone who has tabbed here. */
  :global(:root[data-tabbing]) .view :global(.stage:focus) {
    outline: 2px solid var(--accent);
  }

  .hidden {
    visibility: hidden;
  }

  .sight {
    position: absolute;
    inset: calc(50% - 6px);
    border: 2px solid #fff;
    border-radius: 50%;
    box-shadow: 0 0 0 1.5px #0e1120b0;
    pointer-events: none;
  }

  .stuck {
    position: absolute;
    top: clamp(8px, 2cqh, 16px);
    left: 50%;
    padding: clamp(2px, 1cqh, 8px) var(--space-3);
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-sm);
    translate: -50%;
    pointer-events: none;
  }
</style>
