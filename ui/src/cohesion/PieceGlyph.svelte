<script lang="ts">
  import type { Orientation, Shape } from '../bridge/generated/cohesion';
  import { currentPalette, type Palette } from './palette';
  import { trianglesOf } from './shapes';

  interface Props {
    shape: Shape;
    orientation?: Orientation;
    palette?: Palette;
  }

  const { shape, orientation, palette }: Props = $props();

  const colours = $derived(palette ?? currentPalette());

  /** The figures that surface.glsl draws, about the centre of a triangle that points up. */
  const PATTERNS: Record<Shape, string> = {
    ribbon: 'M0 -.04a.04 .04 0 1 0 .001 0',
    hook: 'M0 -.22L.19 .11H-.19Z',
    crown: 'M0 0V-.22M0 0L.19 .11M0 0L-.19 .11',
    triamond: 'M0 -.12a.12 .12 0 1 0 .001 0',
    diamond: 'M0 -.16L.14 .08H-.14ZM0 -.08L.07 .04H-.07Z',
    moniamond: '',
  };

  function centred(corners: number[][]): string {
    const [[x = 0, apex = 0] = [], [, base = 0] = []] = corners;
    return `translate(${x} ${(apex + 2 * base) / 3}) rotate(${apex < base ? 0 : 180})`;
  }

  let sixths = 0;
  /** Counted on past a whole turn, so that the picture always takes the short way round. */
  const degrees = $derived.by(() => {
    sixths += (((((orientation?.rotation ?? 0) - sixths) % 6) + 9) % 6) - 3;
    return sixths * 60;
  });
</script>

<svg viewBox="-1.4 -1.4 2.8 2.8" aria-hidden="true">
  <g
    fill={colours.shapes[shape]}
    style:transform="rotate({degrees}deg) scaleY({orientation?.mirrored ? -1 : 1})"
  >
    {#each trianglesOf(shape) as corners, index (index)}
      <polygon points={corners.join(' ')} />
      {#if colours.hasPatterns}<path d={PATTERNS[shape]} transform={centred(corners)} />{/if}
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

  path {
    fill: none;
    stroke-width: 0.08;
  }

  polygon {
    vector-effect: non-scaling-stroke;
  }
</style>
