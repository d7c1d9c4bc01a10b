<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Play from '@lucide/svelte/icons/play';
  import type { TimedStatus } from '../../bridge/generated/cohesion';
  import Button from '../../shell/Button.svelte';
  import { navigation } from '../../shell/navigation.svelte';
  import { preferences } from '../../shell/preferences.svelte';
  import GameTitle from './GameTitle.svelte';
  import { gameSetup } from './origin';
  import type { Table } from './table.svelte';

  const { table, timed }: { table: Table; timed: TimedStatus } = $props();
</script>

<section class="card" aria-label="Ready">
  <div>
    <h2><GameTitle {timed} /></h2>
    <p class="goal">Fill a face to clear it. Several at once score more.</p>
    <p class="hint selectable">{gameSetup(table.k, timed)}</p>
  </div>
  <div class="buttons">
    {#if !preferences.current.knowsCohesion}
      <Button
        label="Learn to play"
        icon={GraduationCap}
        onclick={() => navigation.go('tutorial')}
      />
    {/if}
    <Button label="Start" icon={Play} look="primary" onclick={() => table.send({ type: 'play' })} />
  </div>
</section>

<style>
  section {
    position: absolute;
    inset: auto var(--space-1) var(--space-4);
    display: flex;
    gap: var(--space-2) var(--space-5);
    align-items: center;
    justify-content: space-between;
    flex-wrap: wrap;
    width: fit-content;
    max-width: calc(100% - var(--space-2));
    margin: auto;
    padding-left: var(--space-5);
  }

  div {
    min-width: 0;
  }

  .buttons {
    display: flex;
    flex: auto;
    gap: var(--space-2);
  }

  h2 {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .buttons > :global(.button) {
    flex: auto;
    min-height: 52px;
    padding: 0 var(--space-5);
    font-size: var(--text-md);
  }

  @container board (max-width: 520px) or (max-height: 360px) {
    section {
      bottom: var(--space-1);
      gap: var(--space-1) var(--space-2);
      width: auto;
      padding: var(--space-1);
      border-radius: 14px;
    }

    h2 {
      font-size: var(--text-md);
    }

    div:first-child {
      padding-left: var(--space-2);
    }

    .goal {
      font-size: var(--text-sm);
    }

    .hint {
      font-size: 0.6875rem;
    }

    .buttons > :global(.button) {
      min-height: var(--target);
      padding: 0 var(--space-3);
    }
  }

  @container board (max-height: 420px) {
    .goal {
      display: none;
    }
  }
</style>
