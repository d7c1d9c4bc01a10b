<!-- A clear's points, rising from where it happened. The more faces, the larger. -->
<script lang="ts">
  import type { Notice } from './notices.svelte';

  const { rising }: { rising: Notice['rising'] } = $props();
</script>

{#key rising}
  {#if rising}
    <div
      class={['points', { many: rising.faces > 1 }]}
      style:--x="{100 * rising.x}cqmin"
      style:--y="{100 * rising.y}cqmin"
      style:--faces={rising.faces}
      aria-hidden="true"
    >
      {rising.text}
    </div>
  {/if}
{/key}

<style>
  .points {
    position: absolute;
    /* Above the place, where the next ghost is. */
    top: clamp(1.3em, 50% + var(--y) - 1.3em, 100% - 0.6em);
    left: clamp(1.8em, 50% + var(--x), 100% - 1.8em);
    color: #fff;
    font-size: calc(7cqmin + var(--faces) * 3.2cqmin);
    font-weight: 900;
    letter-spacing: -0.03em;
    -webkit-text-stroke: 0.14em #141833;
    paint-order: stroke fill;
    translate: -50% -50%;
    pointer-events: none;
    animation: rise calc(1.1s + var(--faces) * 0.2s) ease-out both;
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
