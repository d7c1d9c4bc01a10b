<!-- The base from above, with the wall at the top and the centre of mass as a dot. In inches. -->
<script lang="ts">
  import { ALL_DIRECTIONS, DIRECTIONS } from './directions';
  import type { Planner } from './planner.svelte';
  import { length } from './units';

  const { planner, size }: { planner: Planner; size: number } = $props();
  const { base, shelf, column } = $derived(planner.catalogue.measures);
  const [x, y] = $derived(planner.style.loaded.centre);
  const used = $derived(
    ALL_DIRECTIONS.filter((way) => planner.unit.shelves.some(({ direction }) => direction === way)),
  );
</script>

<svg
  width={size}
  height={size}
  viewBox="-9.2 -9.2 18.4 18.4"
  role="img"
  aria-label="Plan of the base, with the centre of mass {length(Math.hypot(x, y))} from the column"
>
  <rect class="base" x={-base[0] / 2} y={-base[2] / 2} width={base[0]} height={base[2]} rx="0.6" />
  {#each used as direction (direction)}
    <rect
      class="shelf"
      x={-shelf[0] / 2}
      y={column / 2}
      width={shelf[0]}
      height={shelf[2]}
      rx="0.4"
      transform="rotate({90 * ALL_DIRECTIONS.indexOf(direction)})"
    >
      <title>{DIRECTIONS[direction].name}</title>
    </rect>
  {/each}
  <rect class="column" x={-column / 2} y={-column / 2} width={column} height={column} />
  <circle r={size > 50 ? 1.25 : 2} style:transform="translate({x}px, {y}px)" />
</svg>

<style>
  .base {
    fill: var(--surface-sunk);
    stroke: var(--line-strong);
    stroke-width: 0.25;
  }

  .shelf {
    fill: var(--ink-soft);
    opacity: 0.16;
  }

  .column {
    fill: var(--ink-soft);
  }

  circle {
    fill: var(--accent);
    stroke: var(--surface);
    stroke-width: 0.4;
    transition: transform 280ms ease-out;
  }
</style>
