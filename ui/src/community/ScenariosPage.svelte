<script lang="ts">
  import { navigation } from '../shell/navigation.svelte';
  import ScenarioSearch from './scenarios/ScenarioSearch.svelte';
  import ScenarioView from './scenarios/ScenarioView.svelte';

  const { uri } = $derived(navigation.params);
</script>

<div class="page">
  {#if uri}<ScenarioView {uri} />{:else}<ScenarioSearch />{/if}
</div>
