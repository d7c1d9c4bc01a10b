<!-- A clear's points, rising from where it happened. The more faces, the larger. -->
<script lang="ts">
  import type { Notice } from './notices.svelte';

  const { rising }: { rising: Notice['rising'] } = $props();
</script>

<!-- Not by custom properties: WebKit caches a whole style for each new value of one. -->
{#if rising}
  <!-- Above the place, where the next ghost is. -->
  <div
    class="place"
    style:top="clamp(1.3em, 50% + {100 * rising.y}cqmin - 1.3em, 100% - 0.6em)"
    style:left="clamp(1.8em, 50% + {100 * rising.x}cqmin, 100% - 1.8em)"
    style:font-size="{7 + 3.2 * rising.faces}cqmin"
    style:animation-duration="{1.1 + 0.2 * rising.faces}s"
    aria-hidden="true"
  >
    {#key rising}<div class={['points', { many: rising.faces > 1 }]}>{rising.text}</div>{/key}
  </div>
{/if}

<style>
  .place {
    position: absolute;
    translate: -50% -50%;
    pointer-events: none;
  }

  .points {
    color: #fff;
    font-weight: 900;
    letter-spacing: -0.03em;
    -webkit-text-stroke: 0.14em #141833;
    paint-order: stroke fill;
    animation: rise ease-out both;
    animation-duration: inherit;
  }

  .many {
    color: #ffe07a;
  }

  @keyframes rise {
    0% {
      opacity: 0;
      transform: scale(0.4);
    }

    10% {
      opacity: 1;
      transform: scale(1.15);
    }

    20% {
      transform: scale(1);
    }

    75% {
      opacity: 1;
    }

    100% {
      opacity: 0;
      transform: translateY(-0.7em);
    }
  }
</style>
