<!-- The boards that need no server: the player's own, and those that come with the game. -->
<script lang="ts">
  import { builtInScenarios, ownScenarios, type Launch } from '../../bridge/generated/cohesion';
  import BoardCard from '../../community/BoardCard.svelte';
  import Cards from '../../community/Cards.svelte';
  import Button from '../../shell/Button.svelte';
  import { counted } from '../../shell/format';
  import { navigation } from '../../shell/navigation.svelte';
  import { launch } from '../launch';
  import LevelDialog from '../LevelDialog.svelte';

  let chosen = $state.raw<{ name: string; from(level: number): Launch } | null>(null);
</script>

<h2>Built in</h2>
{#await builtInScenarios() then boards}
  <Cards>
    {#each boards as [name, setup] (name)}
      {const origin = $derived({ type: 'builtIn', name } as const)}
      {const from = (level: number): Launch => ({
        type: 'board',
        setup,
        level,
        seed: null,
        origin,
      })}
      <BoardCard {name} {setup} onopen={() => (chosen = { name, from })}>
        {counted(setup.occupied.length, 'cell')} filled
      </BoardCard>
    {/each}
  </Cards>
{/await}

<div class="row spread">
  <h2>Yours</h2>
  <Button label="Lay out a board" onclick={() => launch({ type: 'backToFree', k: 4 })} />
</div>
<!-- A library that cannot be read has its own banner. -->
{#await ownScenarios().catch(() => []) then boards}
  {#if boards.length > 0}
    <Cards>
      {#each boards as [id, name, setup] (id)}
        {const from = (level: number): Launch => ({ type: 'scenario', id, level })}
        <BoardCard {name} {setup} onopen={() => (chosen = { name, from })}>
          {counted(setup.occupied.length, 'cell')} filled
        </BoardCard>
      {/each}
    </Cards>
    <Button
      label="All yours, in the Library"
      look="quiet"
      onclick={() => navigation.go('library', { tab: 'scenarios' })}
    />
  {:else}
    <p class="hint">Lay out a board in free play and choose Save scenario. It will be here.</p>
  {/if}
{/await}

{#if chosen}
  {const { name, from } = $derived(chosen)}
  <LevelDialog {name} onplay={(level) => launch(from(level))} onclose={() => (chosen = null)} />
{/if}
