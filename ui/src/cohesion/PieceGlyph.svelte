<script lang="ts">
  import type { Orientation } from '../bridge/types/Orientation';
  import type { Shape } from '../bridge/types/Shape';
  import { currentPalette, type Palette } from './palette';
  import { trianglesOf } from './shapes';

  interface Props {
    shape: Shape;
    orientation?: Orientation;
    palette?: Palette;
  }

  const { shape, orientation, palette }: Props = $props();

  let sixths = 0;
  /** Counted on past a whole turn, so that the picture always takes the short way round. */
  const degrees = $derived.by(() => {
    sixths += (((((orientation?.rotation ?? 0) - sixths) % 6) + 9) % 6) - 3;
    return sixths * 60;
  });
</script>

<svg viewBox="-1.4 -1.4 2.8 2.8" aria-hidden="true">
  <g
    fill={(palette ?? currentPalette()).shapes[shape]}
    style:transform="rotate({degrees}deg) scaleY({orientation?.mirrored ? -1 : 1})"
  >
    {#each trianglesOf(shape) as corners, index (index)}
      <polygon points={corners.join(' ')} />
    {/each}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: var(--glyph, 40px);
    height: var(--glyph, 40px);
  }

  g {
    stroke: #1c2036b0;
    stroke-linejoin: round;
    transition: transform var(--quick);
  }

  polygon {
    vector-effect: non-scaling-stroke;
  }
</style>
