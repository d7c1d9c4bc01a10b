<script lang="ts">
  import type { PublishedScenario } from '../../bridge/generated/community';
  import BoardCard from '../BoardCard.svelte';
  import Cards from '../Cards.svelte';
  import { showPlayer, showScenario } from '../places';
  import TextLink from '../TextLink.svelte';

  const { scenarios }: { scenarios: PublishedScenario[] } = $props();
</script>

<Cards>
  {#each scenarios as scenario, index (index)}
    <BoardCard name={scenario.name} setup={scenario} onopen={() => showScenario(scenario.uri)}>
      k = {scenario.k} · by
      <TextLink label={scenario.author} onclick={() => showPlayer(scenario.did)} />
    </BoardCard>
  {/each}
</Cards>
