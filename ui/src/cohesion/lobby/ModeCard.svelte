<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Card } from './cards';

  const { name, icon: Glyph, colour, about, record, isDone, run }: Card = $props();
  const id = $props.id();
</script>

<div class="card">
  <span class="icon" style:background={colour}><Glyph size={22} aria-hidden="true" /></span>
  <button type="button" aria-describedby={id} onclick={run}>{name}</button>
  <span {id} class="words">
    <span>{about}</span>
    {#if record}
      <b class={{ done: isDone }}>
        {#if isDone}<Check size={14} strokeWidth={3} aria-label="Done" />{/if}{record}
      </b>
    {/if}
  </span>
</div>

<style>
  .card {
    position: relative;
    display: grid;
    grid-template: auto 1fr / auto 1fr;
    gap: 0 var(--space-3);
    padding: var(--space-3);
    transition: border-color var(--quick);
  }

  @media (hover: hover) {
    .card:hover {
      border-color: var(--accent);
    }
  }

  .icon {
    display: grid;
    grid-row: span 2;
    place-content: center;
    width: 44px;
    height: 48px;
    color: #141833;
    clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
  }

  button {
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    font-weight: 700;
    line-height: 1.2;
    text-align: left;
    cursor: pointer;
    touch-action: manipulation;
  }

  /* All of the card presses it. */
  button::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
    border-radius: var(--radius-lg);
  }

  button:focus::after {
    outline: 2px solid var(--accent);
  }

  .words {
    display: grid;
    align-content: space-between;
    color: var(--ink-soft);
    font-size: 0.8125rem;
    line-height: 1.3;
  }

  b {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    margin-top: 2px;
    color: var(--accent);
  }

  .done {
    color: var(--good);
  }

  @container modes (max-width: 500px) {
    .card {
      gap: var(--space-1) var(--space-2);
      align-items: center;
    }

    .icon {
      grid-row: auto;
      width: 32px;
      height: 35px;
    }

    .icon > :global(svg) {
      width: 18px;
    }

    .words {
      grid-column: span 2;
      align-self: stretch;
    }
  }
</style>
