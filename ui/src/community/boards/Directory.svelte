<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { describeDaily } from '../../bridge/generated/cohesion';
  import { getDirectory, getDirectoryMeanwhile } from '../../bridge/generated/community';
  import Button from '../../shell/Button.svelte';
  import EmptyState from '../../shell/EmptyState.svelte';
  import { counted } from '../../shell/format';
  import BoardCard from '../BoardCard.svelte';
  import Cards from '../Cards.svelte';
  import Paged from '../Paged.svelte';
  import { byCursor, Pager } from '../pager.svelte';
  import { showStandings } from '../places';
  import TextLink from '../TextLink.svelte';
  import { boardName } from './board';
  import LocalNotice from './LocalNotice.svelte';

  const pager = new Pager(getDirectory, byCursor, getDirectoryMeanwhile);
  const boards = $derived(pager.pages.flatMap((page) => page.boards));
  const sizes = $derived([...new Set(boards.map(({ k }) => k))]);
</script>

<div class="row spread">
  <h1>Leaderboards</h1>
  <Button
    label="Daily standings"
    icon={CalendarDays}
    onclick={() => describeDaily(null).then(({ daily }) => showStandings({ daily }))}
  />
</div>
<Paged {pager}>
  {#snippet children({ local })}
    {#if local}<LocalNotice why={local} {pager} />{/if}
    {#each sizes as k (k)}
      <h2>k = {k} <span class="hint">· {counted(20 * k * k, 'cell')}</span></h2>
      <Cards>
        {#each boards.filter((board) => board.k === k) as board, index (index)}
          {const show = (level?: number): void => showStandings({ setup: board.id, level })}
          <BoardCard
            name={boardName(board)}
            setup={board}
            onopen={() => show(board.levels[0]?.level)}
          >
            {#each board.levels as { level, players } (level)}
              <TextLink
                label="Level {level} · {counted(players, local ? 'run' : 'player')}"
                onclick={() => show(level)}
              />
            {/each}
          </BoardCard>
        {/each}
      </Cards>
    {:else}
      <EmptyState icon={Trophy} title="No results yet">
        Finish a timed run of Cohesion{local ? '' : ', then choose Publish'}.
      </EmptyState>
    {/each}
  {/snippet}
</Paged>
