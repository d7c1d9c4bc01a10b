<!-- A burst of triangles from the middle of the board, for a new best. -->
<script lang="ts">
  import { device } from '../../shell/device.svelte';
  import { currentPalette } from '../palette';

  const GOLDEN_ANGLE = 137.5;
  const colours = $derived(Object.values(currentPalette().shapes));
</script>

{#if !device.reducesMotion}
  {#each { length: 42 }, index}
    <i
      style:background={colours[index % colours.length]}
      style:rotate="{index * GOLDEN_ANGLE}deg"
      style:--reach="{34 + ((index * 7) % 30)}cqmin"
      style:animation-delay="{(index % 3) * 160}ms"
    ></i>
  {/each}
{/if}

<style>
  i {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 4cqmin;
    height: 3.5cqmin;
    opacity: 0;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
    pointer-events: none;
    animation: burst 1.8s cubic-bezier(0.1, 0.8, 0.3, 1);
  }

  @keyframes burst {
    0%,
    70% {
      opacity: 1;
    }

    100% {
      transform: translateX(var(--reach)) rotate(400deg);
    }
  }
</style>
