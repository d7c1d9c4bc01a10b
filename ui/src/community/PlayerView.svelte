<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import { getPlayer } from '../bridge/generated/community';
  import EmptyState from '../shell/EmptyState.svelte';
  import { account } from './account/account.svelte';
  import RunTable from './boards/RunTable.svelte';
  import CopyLink from './CopyLink.svelte';
  import Paged from './Paged.svelte';
  import { byCursor, Pager } from './pager.svelte';
  import { showRun, showStandings } from './places';
  import ScenarioCards from './scenarios/ScenarioCards.svelte';
  import TextLink from './TextLink.svelte';

  const { did }: { did: string } = $props();
  const own = $derived(account.view.profile?.did === did ? account.view.profile : null);
  const pager = $derived(new Pager((cursor) => getPlayer(did, cursor), byCursor));
  const runs = $derived(pager.pages.flatMap((page) => page.runs));
  const scenarios = $derived(pager.pages.flatMap((page) => page.scenarios));
  const nothing = $derived({
    icon: UserRound,
    title: 'Nothing is published',
    advice: own
      ? 'Finish a run of Cohesion and choose Publish. It shows here once the server has replayed it.'
      : 'This server has no runs or scenarios from this player.',
  });
</script>

<div class="row spread">
  <div class="who selectable">
    <h1>{pager.pages[0]?.name ?? own?.name ?? 'Player'}</h1>
    <p class="hint">{did}</p>
  </div>
  {#if pager.pages[0]}<CopyLink link="player/{did}" />{/if}
</div>
<Paged {pager} missing={nothing}>
  {#if scenarios.length > 0}
    <h2>Scenarios</h2>
    <ScenarioCards {scenarios} />
  {/if}
  {#if runs.length > 0}
    <h2>Runs</h2>
    <RunTable {runs} heading="Board" onopen={showRun}>
      {#snippet lead({ k, level, setup, scenario_name: name, unranked })}
        {const unnamed = $derived(setup === `k${k}` ? 'Empty' : 'Custom')}
        <TextLink
          label="{name ? `${name},` : unnamed} k = {k}, level {level}"
          onclick={() => showStandings({ setup, level })}
        />
        {#if unranked}<span class="badge">No row</span>{/if}
      {/snippet}
    </RunTable>
  {:else if scenarios.length === 0}
    <EmptyState icon={nothing.icon} title={nothing.title}>{nothing.advice}</EmptyState>
  {/if}
</Paged>

<style>
  .who {
    overflow-wrap: anywhere;
  }
</style>
