<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import { getPlayer } from '../bridge/community';
  import EmptyState from '../shell/EmptyState.svelte';
  import { navigation } from '../shell/navigation.svelte';
  import RunTable from './boards/RunTable.svelte';
  import Paged from './Paged.svelte';
  import { byCursor, Pager } from './pager.svelte';
  import { showRun, showStandings } from './places';
  import ScenarioCards from './scenarios/ScenarioCards.svelte';
  import TextLink from './TextLink.svelte';
  import { account } from './account/account.svelte';

  const did = $derived(navigation.params.did ?? '');
  const isOwn = $derived(did === account.view.profile?.did);
  const pager = $derived(new Pager((cursor) => getPlayer(did, cursor), byCursor));
  const runs = $derived(pager.pages.flatMap((page) => page.runs));
  const scenarios = $derived(pager.pages.flatMap((page) => page.scenarios));
</script>

<div class="page">
  {#if isOwn && pager.error?.includes('no such player')}
    <EmptyState icon={UserRound} title="Nothing is published">
      Finish a run of Cohesion and choose Publish. It shows here once the server has replayed it.
    </EmptyState>
  {:else}
    <Paged {pager}>
      {#snippet children({ name })}
        <div class="who selectable">
          <h1>{name}</h1>
          <p class="hint">{did}</p>
        </div>
        {#if scenarios.length > 0}
          <h2>Scenarios</h2>
          <ScenarioCards {scenarios} />
        {/if}
        {#if runs.length > 0}
          <h2>Runs</h2>
          <RunTable {runs} heading="Board" onopen={showRun}>
            {#snippet lead({ k, level, setup })}
              <TextLink
                label="k = {k}, level {level}"
                onclick={() => showStandings({ setup, level })}
              />
            {/snippet}
          </RunTable>
        {:else if scenarios.length === 0}
          <EmptyState icon={UserRound} title="Nothing is published">
            Runs and scenarios show here once this player publishes them.
          </EmptyState>
        {/if}
      {/snippet}
    </Paged>
  {/if}
</div>

<style>
  .who {
    overflow-wrap: anywhere;
  }
</style>
