<script lang="ts">
  import type { Setup } from '../bridge/generated/cohesion';
  import { loadSolid } from '../cohesion/board/solids';
  import { currentPalette } from '../cohesion/palette';
  import { counted } from '../shell/format';
  import { facePaths } from './preview';

  const { setup }: { setup: Setup } = $props();
  const { board, seam, shapes } = $derived(currentPalette());
  const label = $derived(
    `The board, front and back: ${counted(setup.occupied.length, 'cell')} filled`,
  );
</script>

<svg class="ground" viewBox="-2.3 -1.2 4.6 2.4" role="img" aria-label={label}>
  {#await loadSolid(setup.k) then solid}
    {#each [-1.1, 1.1] as x (x)}
      <g transform="translate({x})" stroke-linejoin="round">
        {#each facePaths(solid, setup.occupied, x > 0) as face (face.outline)}
          <path d={face.outline} fill={board} />
          <path d={face.filled} fill={shapes.ribbon} />
          <path d={face.grid} stroke={seam} stroke-width="0.008" opacity="0.55" />
          <path d={face.outline} fill-opacity={face.shadow} stroke={seam} stroke-width="0.016" />
        {/each}
      </g>
    {/each}
  {/await}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 4.6 / 2.4;
    border-radius: var(--radius);
  }
</style>
