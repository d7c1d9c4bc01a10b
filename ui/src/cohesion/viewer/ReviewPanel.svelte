<script lang="ts">
  import ScanSearch from '@lucide/svelte/icons/scan-search';
  import Button from '../../shell/Button.svelte';
  import { counted } from '../../shell/format';
  import { navigation } from '../../shell/navigation.svelte';
  import type { Screening } from './screening.svelte';

  const { screening }: { screening: Screening } = $props();
  const { review, mistakes } = $derived(screening);
  let panel: HTMLElement;

  /** The button that was pressed is about to go. */
  function send(type: 'review' | 'cancelReview'): void {
    panel.focus();
    screening.send({ type });
  }
</script>

<section class="stack" aria-label="Review" tabindex="-1" bind:this={panel}>
  {#if !review}
    <Button label="Review" icon={ScanSearch} onclick={() => send('review')} />
    <p class="hint">Finds the few moves that cost most, and shows a better placement for each.</p>
  {:else if review.state === 'running'}
    <progress aria-label="Reviewing" max={review.total} value={review.done}></progress>
    <Button label="Cancel review" onclick={() => send('cancelReview')} />
  {:else if mistakes.length === 0}
    <p class="hint" role="status">No move left a hole, missed a bigger clear or was a strike.</p>
  {:else}
    <h2 class="caption">Where points were lost</h2>

    {#each mistakes as mistake (mistake.index)}
      <button
        type="button"
        class="button mistake"
        aria-pressed={screening.mistake === mistake}
        onclick={() => screening.send({ type: 'seek', to: mistake.index })}
      >
        <span class="row spread">
          Move {mistake.index + 1}
          <span>about {counted(mistake.cost, 'point')}</span>
        </span>
        <span class="why">{mistake.why}</span>
      </button>
      {const puzzle = $derived(screening.puzzles.find(([index]) => index === mistake.index)?.[1])}
      {#if puzzle && screening.mistake === mistake}<Button
          label="Solve it as a puzzle"
          look="quiet"
          onclick={() => navigation.go('puzzle', { puzzle })}
        />{/if}
    {/each}
  {/if}
</section>

<style>
  section {
    gap: var(--space-2);
    outline: none;
  }

  .mistake {
    display: grid;
    gap: 2px;
    justify-content: stretch;
    padding: var(--space-2) var(--space-3);
    text-align: left;
    white-space: normal;
  }

  .why {
    color: var(--ink);
    font-weight: 450;
  }
</style>
