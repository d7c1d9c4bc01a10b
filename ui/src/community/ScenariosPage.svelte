<script lang="ts">
  import LocalScenarios from '../cohesion/library/LocalScenarios.svelte';
  import { navigation } from '../shell/navigation.svelte';
  import OnlinePage from './OnlinePage.svelte';
  import ScenarioSearch from './scenarios/ScenarioSearch.svelte';
  import ScenarioView from './scenarios/ScenarioView.svelte';
  import { currentServer } from './server';

  const { uri } = $derived(navigation.params);
</script>

<OnlinePage id="scenarios" isTop={!uri}>
  {#if uri}<ScenarioView
      {uri}
    />{:else}{#await currentServer() then server}{#if server}<ScenarioSearch />{:else}<h1>
          Scenarios
        </h1>{/if}<LocalScenarios />{/await}{/if}
</OnlinePage>
