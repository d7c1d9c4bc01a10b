<script lang="ts">
  import { navigation } from '../shell/navigation.svelte';
  import OnlinePage from './OnlinePage.svelte';
  import ScenarioSearch from './scenarios/ScenarioSearch.svelte';
  import ScenarioView from './scenarios/ScenarioView.svelte';

  const { uri } = $derived(navigation.params);
</script>

<OnlinePage id="scenarios" isTop={!uri}>
  {#if uri}<ScenarioView {uri} />{:else}<ScenarioSearch />{/if}
</OnlinePage>
