<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { getStandings } from '../../bridge/community';
  import type { BoardQuery } from '../../bridge/types/BoardQuery';
  import { launch } from '../../cohesion/launch';
  import { formatDaily } from '../../cohesion/play/origin';
  import { watch } from '../../cohesion/viewer/watch';
  import Button from '../../shell/Button.svelte';
  import EmptyState from '../../shell/EmptyState.svelte';
  import { counted } from '../../shell/format';
  import Author from '../Author.svelte';
  import Hero from '../Hero.svelte';
  import Paged from '../Paged.svelte';
  import { byCursor, Pager } from '../pager.svelte';
  import { showRun, showScenario, showStandings } from '../places';
  import { boardName, gameOn, REPLAYED } from './board';
  import LocalNotice from './LocalNotice.svelte';
  import RunTable from './RunTable.svelte';

  const { query }: { query: BoardQuery } = $props();
  const pager = $derived(new Pager((cursor) => getStandings(query, cursor), byCursor));
  const runs = $derived(pager.pages.flatMap((page) => page.runs));
  const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);
</script>

<Paged {pager}>
  {#snippet children({ board, level, daily, local })}
    {const { scenario } = $derived(board)}
    <Hero title={daily ? 'Daily challenge' : boardName(board)} setup={board}>
      <p class="hint">
        {daily
          ? formatDaily(daily)
          : `k = ${board.k} · ${counted(board.occupied.length, 'cell')} filled`}
      </p>
      <div class="row">
        {#if !daily}
          <select
            class="input"
            aria-label="Starting level"
            value={level}
            onchange={(event) =>
              showStandings({ ...query, level: Number(event.currentTarget.value) })}
          >
            {#each LEVELS as option (option)}<option value={option}>Level {option}</option>{/each}
          </select>
        {/if}
        <Button
          label="Play"
          icon={Play}
          look="primary"
          onclick={() => launch(daily ? { type: 'daily', date: daily } : gameOn(board, level))}
        />
        {#if scenario}<Button label="Scenario" onclick={() => showScenario(scenario.uri)} />{/if}
      </div>
    </Hero>
    {#if local}<LocalNotice why={local} onretry={pager.reload} />{/if}
    {#if runs.length > 0}
      <RunTable
        {runs}
        heading={local ? 'Run' : 'Player'}
        onopen={local ? (id) => watch({ type: 'run', id }) : showRun}
      >
        {#snippet lead(run)}<span class="rank">{run.rank}</span><Author {run} />{/snippet}
      </RunTable>
      {#if !local}<p class="hint">{REPLAYED}</p>{/if}
    {:else}
      <EmptyState icon={Trophy} title="No runs here yet">
        Choose Play to set the first score.
      </EmptyState>
    {/if}
  {/snippet}
</Paged>

<style>
  select {
    width: auto;
  }

  .rank {
    flex: none;
    min-width: 2ch;
    color: var(--ink-soft);
  }
</style>
