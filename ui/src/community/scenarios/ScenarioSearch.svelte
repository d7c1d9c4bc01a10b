<script lang="ts">
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import { getScenarios } from '../../bridge/generated/community';
  import EmptyState from '../../shell/EmptyState.svelte';
  import { navigation } from '../../shell/navigation.svelte';
  import NoMatch from '../../shell/NoMatch.svelte';
  import Paged from '../Paged.svelte';
  import { byCursor, Pager } from '../pager.svelte';
  import ScenarioCards from './ScenarioCards.svelte';

  const TYPING_PAUSE_MS = 250;

  // Kept in the page's history, so that Back returns to the same search.
  const search = $derived(navigation.params.search ?? '');
  const pager = $derived(new Pager((cursor) => getScenarios(search, cursor), byCursor));
  const scenarios = $derived(pager.pages.flatMap((page) => page.scenarios));
  let typed = $state(navigation.params.search ?? '');

  $effect(() => {
    const wanted = { search: typed.trim() };
    const timer = setTimeout(() => navigation.replace('scenarios', wanted), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<h1>Scenarios</h1>
<input class="input" type="search" placeholder="Search" aria-label="Search" bind:value={typed} />
<Paged {pager}>
  {#if scenarios.length > 0}
    <ScenarioCards {scenarios} />
  {:else if search}
    <NoMatch {search} />
  {:else}
    <EmptyState icon={PencilRuler} title="No scenarios are published yet">
      Lay out a board in free play, save it, and choose Publish in the Library.
    </EmptyState>
  {/if}
</Paged>
