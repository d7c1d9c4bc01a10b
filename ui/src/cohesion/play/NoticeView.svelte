<script lang="ts">
  import type { Notice } from './notices.svelte';

  const { notice }: { notice: Notice | null } = $props();
</script>

<div class="notices" role="status">
  {#key notice}
    {#if notice}
      <p class={notice.tone}>
        <strong>{notice.headline}</strong>
        {#each notice.details as detail (detail)}<span>{detail}</span>{/each}
      </p>
    {/if}
  {/key}
</div>
{#key notice}
  {#if notice?.rising}
    {const { x, y, text } = $derived(notice.rising)}
    <div class="rising" style:left="{x}px" style:top="{y}px" aria-hidden="true">{text}</div>
  {/if}
{/key}

<style>
  .notices {
    position: absolute;
    inset: auto calc(var(--target) + var(--space-2)) var(--space-3);
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    justify-content: center;
    padding: var(--space-2) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    font-size: var(--text-sm);
    text-align: center;
    animation: appear var(--quick);
  }

  .good strong {
    color: var(--good);
  }

  .bad strong {
    color: var(--bad);
  }

  .rising {
    position: absolute;
    color: #fff;
    font-size: 2.25rem;
    font-weight: 800;
    opacity: 0;
    text-shadow: 0 2px 3px #0e1120;
    translate: -50% -50%;
    pointer-events: none;
    animation: rise 1.3s ease-out;
  }

  @container board (max-width: 520px) or (max-height: 360px) {
    .notices {
      bottom: var(--space-1);
    }

    p {
      gap: 0 var(--space-2);
      padding: 2px var(--space-2);
      font-size: var(--text-xs);
    }
  }

  @keyframes rise {
    0% {
      transform: scale(0.6);
    }
    15%,
    65% {
      opacity: 1;
    }
    100% {
      transform: translateY(-72px);
    }
  }
</style>
