<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Save from '@lucide/svelte/icons/save';
  import type { SavedSummary } from '../../bridge/generated/cohesion';
  import type { Item } from '../../bridge/generated/library';
  import ItemList from '../../library/ItemList.svelte';
  import EmptyState from '../../shell/EmptyState.svelte';
  import { counted } from '../../shell/format';
  import type { Action } from '../../shell/menu';
  import { launch } from '../launch';

  const actions = ({ id }: Item<SavedSummary>): Action[] => [
    { label: 'Open', icon: Play, run: () => launch({ type: 'saved', id }) },
  ];
</script>

<ItemList kind="saved" {actions}>
  {#snippet details({ summary: { k, standing } })}
    {standing ? `${counted(standing[0], 'point')} · level ${standing[1]}` : 'Free play'} · k = {k}
  {/snippet}
  {#snippet empty()}
    <EmptyState icon={Save} title="No saved games yet">
      In Cohesion, choose Save game to keep a moment that you can come back to.
    </EmptyState>
  {/snippet}
</ItemList>
