<!-- The top layer from above with its sides folded out, as algorithm sheets draw a case. -->
<script lang="ts">
  import { colourAt, FACES, type Face } from '../faces';
  import Sticker from '../Sticker.svelte';

  const { state }: { state: string } = $props();

  /** Clockwise from the front. */
  const SIDES: Face[] = ['F', 'L', 'B', 'R'];
</script>

<svg
  class="fitted"
  viewBox="-.6 -.6 4.2 4.2"
  role="img"
  aria-label="The top layer that it starts from"
>
  <rect x="-.6" y="-.6" width="4.2" height="4.2" rx=".5" fill="#101118" />
  {#each { length: 9 }, i (i)}
    <Sticker colour={colourAt(state, i)} x={i % 3} y={Math.floor(i / 3)} />
  {/each}
  {#each SIDES as side, quarters (side)}
    <g transform="rotate({90 * quarters} 1.5 1.5) translate(0 3.06) scale(1 .4)">
      {#each { length: 3 }, x (x)}
        <Sticker colour={colourAt(state, FACES.indexOf(side) * 9 + x)} {x} />
      {/each}
    </g>
  {/each}
</svg>
