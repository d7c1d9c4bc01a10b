<script lang="ts">
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Play from '@lucide/svelte/icons/play';
  import type { ScenarioSummary } from '../../bridge/generated/cohesion';
  import type { Item } from '../../bridge/generated/library';
  import { scenarioActions } from '../../community/publishing/actions';
  import PublishedBadge from '../../community/publishing/PublishedBadge.svelte';
  import PublishedElsewhere from '../../community/publishing/PublishedElsewhere.svelte';
  import ItemList from '../../library/ItemList.svelte';
  import Button from '../../shell/Button.svelte';
  import EmptyState from '../../shell/EmptyState.svelte';
  import { counted } from '../../shell/format';
  import type { Action } from '../../shell/menu';
  import { launch } from '../launch';
  import LevelDialog from '../LevelDialog.svelte';
  import { exportAction } from './export';

  let playing = $state.raw<Item<ScenarioSummary> | null>(null);

  const actions = (item: Item<ScenarioSummary>): Action[] => [
    { label: 'Play', icon: Play, run: () => (playing = item) },
    {
      label: 'Open in free play',
      icon: PencilRuler,
      run: () => launch({ type: 'scenario', id: item.id, level: null }),
    },
    ...scenarioActions(item),
    exportAction('scenario', item.id),
  ];
</script>

<ItemList kind="scenario" {actions}>
  {#snippet details({ id, summary })}
    <PublishedBadge {id} />
    {#if summary.source}<span class="badge">Copy</span>{/if}
    k = {summary.k} · {counted(summary.cells, 'cell')} filled
  {/snippet}
  {#snippet empty()}
    <EmptyState icon={PencilRuler} title="No scenarios yet">
      Lay out a board in free play, then choose Save scenario.
      <Button label="Open free play" onclick={() => launch({ type: 'backToFree', k: 4 })} />
    </EmptyState>
  {/snippet}
</ItemList>
<PublishedElsewhere kind="scenario" />

{#if playing}
  {const { id, name } = $derived(playing)}
  <LevelDialog
    {name}
    onplay={(level) => launch({ type: 'scenario', id, level })}
    onclose={() => (playing = null)}
  />
{/if}
