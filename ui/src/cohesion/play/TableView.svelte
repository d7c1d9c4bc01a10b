<!-- A game being played: the strip, the board and the tray, laid out for any size of window. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { overlays } from '../../shell/overlays.svelte';
  import { preferences } from '../../shell/preferences.svelte';
  import Stage from '../../stage/Stage.svelte';
  import { aimsAtCentre } from '../board/steering.svelte';
  import ViewControls from '../board/ViewControls.svelte';
  import { handleKey } from './actions';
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
    /** Over the board. */
    children?: Snippet;
  }

  const { table, strip, tools, children }: Props = $props();
  const { status, timed, steering } = $derived(table);
  const phase = $derived(status?.phase);
  const centredView = $derived(aimsAtCentre() && preferences.current.projection);
  let room: HTMLElement;

  /** The keys belong to the board, so it takes the focus back from a button that was clicked. */
  function focusBoard(): void {
    if (overlays.isOpen || phase === 'paused' || phase === 'over') return;
    room.querySelector<HTMLElement>('[role=application]')?.focus({ preventScroll: true });
  }

  $effect(() => {
    if (steering) focusBoard();
  });

  $effect(() => {
    if (centredView) untrack(() => steering?.bringAimToCentre(0));
  });
</script>

<svelte:window
  onkeydown={(event) => handleKey(event, table)}
  onclick={(event) => event.detail > 0 && focusBoard()}
/>

<div class="room" bind:this={room}>
  <div class="layout">
    <div class="table">
      {@render strip()}
      <div class="board ground">
        {#if table.display.scene && steering}
          <div class={{ hidden: phase === 'paused' }}>
            <Stage view={table.display.scene} gestures={steering.gestures} label="Board" />
            {#if centredView}<div class="sight"></div>{/if}
            {#if phase !== 'over'}<ViewControls {steering} />{/if}
          </div>
        {/if}
        {#if table.isLive && timed?.clock}
          <TimeBar clock={timed.clock} untilDeadline={() => table.untilDeadline()} />
        {/if}
        {#if table.isLive && timed?.stuck}
          <p class="stuck badge" role="alert">Use a saved piece</p>
        {/if}
        <NoticeView notice={phase === 'paused' ? null : table.notices.latest} />
        {@render children?.()}
      </div>
    </div>
    <div class="side">
      {@render tools?.()}
      {#if status}<Tray {table} {status} />{/if}
    </div>
  </div>
  <Announcer {table} />
</div>

<style>
  .room {
    height: 100%;
    container: room / size;
  }

  .layout {
    display: flex;
    height: 100%;
  }

  .table {
    display: flex;
    flex: 1;
    flex-direction: column;
    container: table / size;
  }

  .board {
    flex: 1;
    container: board / size;
    cursor: crosshair;
  }

  .board :global(.stage) {
    outline: none;
  }

  .hidden {
    visibility: hidden;
  }

  .sight {
    position: absolute;
    inset: calc(50% - 6px) calc(50% - 6px);
    border: 2px solid #fff;
    border-radius: 50%;
    box-shadow: 0 0 0 1.5px #0e1120b0;
    pointer-events: none;
  }

  .stuck {
    position: absolute;
    top: var(--space-4);
    left: 50%;
    padding: var(--space-2) var(--space-4);
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-sm);
    translate: -50%;
    pointer-events: none;
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    width: var(--pane);
    padding: var(--space-3) var(--space-4) var(--space-4);
    border-left: 1px solid var(--line);
    background: var(--surface);
  }

  @container room (max-width: 759px) or (max-height: 659px) {
    .side {
      width: clamp(156px, 24cqw, 240px);
      padding: var(--space-1);
    }
  }

  @container room (aspect-ratio <= 1.1) {
    .layout {
      flex-direction: column;
    }

    .side {
      width: auto;
      padding: clamp(4px, 4cqw - 10px, 16px);
      border-top: 1px solid var(--line);
      border-left: 0;
    }
  }
</style>
