<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { TimedStatus } from '../../bridge/types/TimedStatus';
  import Button from '../../shell/Button.svelte';
  import { gameSetup, gameTitle } from './origin';
  import type { Table } from './table.svelte';

  const { table, timed }: { table: Table; timed: TimedStatus } = $props();
</script>

<section class="card" aria-label="Ready">
  <div>
    <h2>{gameTitle(timed)}</h2>
    <p class="goal">Fill a face to clear it. Clear several at once to score more.</p>
    <p class="hint selectable">{gameSetup(table.k, timed)}</p>
  </div>
  <Button label="Start" icon={Play} look="primary" onclick={() => table.send({ type: 'play' })} />
</section>

<style>
  section {
    position: absolute;
    inset: auto var(--space-1) var(--space-4);
    display: flex;
    gap: var(--space-5);
    align-items: center;
    justify-content: space-between;
    max-width: 580px;
    margin: auto;
    padding-left: var(--space-5);
    box-shadow: var(--shadow);
    animation: appear 300ms;
  }

  div {
    min-width: 0;
  }

  h2 {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  section > :global(.button) {
    flex: none;
    min-height: 52px;
    padding: 0 var(--space-5);
    font-size: var(--text-md);
  }

  @container board (max-width: 520px) or (max-height: 360px) {
    section {
      bottom: var(--space-1);
      gap: var(--space-2);
      padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
      border-radius: 14px;
    }

    h2 {
      font-size: var(--text-md);
    }

    .goal {
      display: none;
    }

    .hint {
      font-size: 0.6875rem;
    }

    section > :global(.button) {
      min-height: var(--target);
      padding: 0 var(--space-3);
    }
  }
</style>
