<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Eye from '@lucide/svelte/icons/eye';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { loadProgress } from '../../bridge/generated/cohesion';
  import { asProblem } from '../../bridge/problem';
  import Button from '../../shell/Button.svelte';
  import EmptyState from '../../shell/EmptyState.svelte';
  import { counted, formatMoment } from '../../shell/format';
  import { navigation } from '../../shell/navigation.svelte';
  import { watch } from '../viewer/watch';
  import DailyCard from './DailyCard.svelte';
  import ScoreChart from './ScoreChart.svelte';

  let chosenSize = $state<number>();
</script>

<div class="page">
  <div class="row spread">
    <h1>Your progress</h1>
    <Button label="Back to the game" onclick={() => navigation.go('cohesion')} />
  </div>
  {#await loadProgress()}
    <progress aria-label="Loading"></progress>
  {:then progress}
    {const sizes = $derived(
      [...new Set(progress.history.map((run) => run.summary.k))].sort((a, b) => a - b),
    )}
    {const k = $derived(chosenSize ?? progress.history.at(-1)?.summary.k)}
    <DailyCard {progress} />
    {#if k === undefined}
      <EmptyState icon={ChartLine} title="No scores yet">
        Finish a timed run on an empty board, without hints. Your bests and your chart will be here.
      </EmptyState>
    {:else}
      <section class="card stack" aria-label="Scores">
        <div class="row spread">
          <h2>Scores</h2>
          <select
            class="input"
            aria-label="Board size"
            value={k}
            onchange={(event) => (chosenSize = Number(event.currentTarget.value))}
          >
            {#each sizes as size (size)}<option value={size}>k = {size}</option>{/each}
          </select>
        </div>
        <ScoreChart runs={progress.history.filter(({ summary }) => summary.k === k)} />
        <p class="hint">A dot for each run, oldest first. The line is your best so far.</p>
      </section>
      <section class="card stack" aria-label="Personal bests">
        <h2>Personal bests</h2>
        {#each progress.bests as { id, summary, createdMs } (id)}
          <div class="best">
            <div>
              <strong>{counted(summary.score, 'point')}</strong>
              <p class="hint">
                k = {summary.k} · from level {summary.startingLevel} · {formatMoment(createdMs)}
              </p>
            </div>
            <Button label="Watch" icon={Eye} onclick={() => watch({ type: 'run', id })} />
          </div>
        {:else}
          <p class="hint">Clear a face to set your first.</p>
        {/each}
      </section>
    {/if}
  {:catch thrown}
    <EmptyState icon={TriangleAlert} title="The library cannot be read">
      {asProblem(thrown).message}
    </EmptyState>
  {/await}
</div>

<style>
  select {
    width: auto;
  }

  .best {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
  }
</style>
