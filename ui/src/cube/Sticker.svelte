<!-- One sticker inside an SVG, a unit wide. With no colour it is a blank. -->
<script lang="ts">
  import { preferences } from '../shell/preferences.svelte';
  import type { Face } from './faces';
  import { fillOf } from './palette';

  const { colour, x = 0, y = 0 }: { colour: Face | undefined; x?: number; y?: number } = $props();

  /** As on the cube itself. */
  const SHAPES: Record<Face, string> = {
    U: '',
    R: 'M.35.5a.15.15 0 1 0 .3 0a.15.15 0 1 0-.3 0',
    F: 'M.45.3h.1v.15h.15v.1h-.15v.15h-.1v-.15h-.15v-.1h.15z',
    D: 'M.3.5a.2.2 0 1 0 .4 0a.2.2 0 1 0-.4 0M.38.5a.12.12 0 1 0 .24 0a.12.12 0 1 0-.24 0',
    L: 'M.5.29l.21.21l-.21.21l-.21-.21z',
    B: 'M.32.32h.36v.36h-.36zM.4.4h.2v.2h-.2z',
  };
</script>

<g transform="translate({x} {y})">
  <rect
    x=".06"
    y=".06"
    width=".88"
    height=".88"
    rx=".16"
    fill={colour ? fillOf(colour) : '#343848'}
  />
  {#if colour && preferences.current.cubeShapes}
    <path d={SHAPES[colour]} fill="#101118" fill-rule="evenodd" stroke="#fff" stroke-width=".025" />
  {/if}
</g>
