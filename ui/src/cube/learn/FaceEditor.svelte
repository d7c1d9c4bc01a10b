<!-- One face to paint, with the colour of the centre beyond each of its sides. -->
<script lang="ts">
  import { colourAt, FACES, type Face } from '../faces';
  import { fillOf, inkOf } from '../palette';
  import Sticker from '../Sticker.svelte';
  import { draft } from './draft.svelte';

  interface Props {
    face: Face;
    brush: Face;
    marked: readonly number[];
    onpaint: (place: number, colour: Face) => void;
  }

  const { face, brush, marked, onpaint }: Props = $props();

  /** Above, right, below and left. */
  const AROUND: Record<Face, Face[]> = {
    U: ['B', 'R', 'F', 'L'],
    R: ['U', 'B', 'D', 'F'],
    F: ['U', 'R', 'D', 'L'],
    D: ['F', 'R', 'B', 'L'],
    L: ['U', 'F', 'D', 'B'],
    B: ['U', 'L', 'D', 'R'],
  };
  const CELLS = ['Top', 'Middle', 'Bottom'].flatMap((row) =>
    ['left', 'centre', 'right'].map((column) => `${row} ${column}`),
  );

  /** A colour's initial paints the sticker in focus, and moves on to the next. */
  function type(event: KeyboardEvent & { currentTarget: HTMLElement }, place: number): void {
    const fits = FACES.filter((colour) => inkOf(colour)[0] === event.key.toLowerCase());
    if (!fits[0] || fits.length > 1 || event.ctrlKey || event.metaKey) return;
    onpaint(place, fits[0]);
    const cells = [
      ...(event.currentTarget.parentElement?.querySelectorAll<HTMLElement>(':enabled') ?? []),
    ];
    cells[cells.indexOf(event.currentTarget) + 1]?.focus();
  }
</script>

<div class="editor">
  {#each AROUND[face] as neighbour, side (side)}
    <span class="neighbour" style:grid-area={'abcd'[side]} style:background={fillOf(neighbour)}
    ></span>
  {/each}
  <div class="face" role="group" aria-label="The {inkOf(face)} side">
    {#each CELLS as cell, i (cell)}
      {const place = $derived(FACES.indexOf(face) * 9 + i)}
      {const colour = $derived(colourAt(draft.letters, place))}
      <button
        type="button"
        class={[marked.includes(place) && 'fault']}
        aria-label="{cell}: {colour ? inkOf(colour) : 'blank'}{marked.includes(place)
          ? ', check this'
          : ''}"
        disabled={i === 4}
        onclick={() => onpaint(place, brush)}
        onkeydown={(event) => type(event, place)}
      >
        <svg class="fitted" viewBox="0 0 1 1" aria-hidden="true"><Sticker {colour} /></svg>
      </button>
    {/each}
  </div>
</div>

<style>
  .editor {
    display: grid;
    grid-template: '. a .' 6px 'd face b' auto '. c .' 6px / 6px auto 6px;
    gap: 3px;
  }

  .neighbour {
    border-radius: 3px;
    box-shadow: inset 0 0 0 1px #0004;
  }

  .neighbour:nth-child(odd) {
    margin: 0 34%;
  }

  .neighbour:nth-child(even) {
    margin: calc(var(--cell) + 4px) 0;
  }

  .face {
    display: grid;
    grid-area: face;
    grid-template: repeat(3, var(--cell)) / repeat(3, var(--cell));
    padding: 4px;
    border-radius: calc(var(--cell) / 4);
    background: #101118;
  }

  button {
    position: relative;
    display: grid;
    border-radius: 20%;
    outline-color: #fff;
    outline-offset: -1px;
    touch-action: manipulation;
  }

  button:disabled {
    cursor: default;
  }

  .fault::after {
    position: absolute;
    inset: 24%;
    display: grid;
    border: 2px solid #fff;
    border-radius: 50%;
    background: #101118;
    color: #fff;
    font-weight: 800;
    line-height: 1;
    content: '!';
    place-items: center;
  }
</style>
