<!-- All twenty faces, each brighter the fuller it is. The arrow keys do what pressing one does. -->
<script lang="ts">
  import { currentPalette } from '../palette';
  import { FACE_PATHS, NET_VIEW_BOX } from './net';

  interface Props {
    /** For each face, from 0 to 1. */
    fill: readonly number[];
    aimed?: number;
    onpress: (face: number) => void;
  }

  const { fill, aimed, onpress }: Props = $props();
  const { board, seam, suggestion } = $derived(currentPalette());
</script>

<svg class="map" viewBox={NET_VIEW_BOX} role="img" aria-label="Map of how full each face is">
  <path d={FACE_PATHS.join('')} fill={board} />
  {#each FACE_PATHS as d, face (face)}
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
    <path
      {d}
      class="face"
      fill={suggestion}
      fill-opacity={(fill[face] ?? 0) ** 1.4}
      stroke={seam}
      onclick={() => onpress(face)}
    />
  {/each}
  {#if aimed !== undefined}<path class="aimed" d={FACE_PATHS[aimed]} />{/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    stroke-linejoin: round;
    touch-action: manipulation;
  }

  .face {
    stroke-width: 0.03;
    cursor: pointer;
  }

  .aimed {
    fill: none;
    stroke: #2fd6a0;
    stroke-width: 0.13;
    pointer-events: none;
  }
</style>
