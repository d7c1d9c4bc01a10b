<!-- A state unfolded flat. -->
<script lang="ts">
  import { colourAt, FACES, type Face } from './faces';
  import Sticker from './Sticker.svelte';

  interface Props {
    state: string;
    label: string;
    /** Places to ring. */
    marked?: readonly number[];
    /** A face to outline. */
    current?: Face;
  }

  const { state, label, marked = [], current }: Props = $props();

  const PITCH = 3.4;
  const CELLS: Record<Face, [number, number]> = {
    U: [1, 0],
    L: [0, 1],
    F: [1, 1],
    R: [2, 1],
    B: [3, 1],
    D: [1, 2],
  };
</script>

<svg class="fitted" viewBox="-.3 -.3 13.8 10.4" role="img" aria-label={label}>
  {#each FACES as face, index (face)}
    <g transform="translate({CELLS[face][0] * PITCH} {CELLS[face][1] * PITCH})">
      <rect
        class={['plate', face === current && 'current']}
        x="-.1"
        y="-.1"
        width="3.2"
        height="3.2"
        rx=".3"
      />
      {#each { length: 9 }, i (i)}
        {const [x, y] = $derived([i % 3, Math.floor(i / 3)])}
        <Sticker colour={colourAt(state, index * 9 + i)} {x} {y} />
        {#if marked.includes(index * 9 + i)}
          <circle class="fault" cx={x + 0.5} cy={y + 0.5} r=".26" />
        {/if}
      {/each}
    </g>
  {/each}
</svg>

<style>
  .plate {
    fill: #101118;
  }

  .current {
    stroke: var(--accent);
    stroke-width: 0.34;
    paint-order: stroke;
  }

  .fault {
    fill: #101118;
    stroke: #fff;
    stroke-width: 0.12;
  }
</style>
