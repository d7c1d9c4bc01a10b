<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import Play from '@lucide/svelte/icons/play';
  import { fetchAlgorithm } from '../../bridge/cube';
  import type { AlgorithmSummary } from '../../bridge/types/AlgorithmSummary';
  import type { Item } from '../../bridge/types/Item';
  import ItemList from '../../library/ItemList.svelte';
  import EmptyState from '../../shell/EmptyState.svelte';
  import { counted } from '../../shell/format';
  import type { Action } from '../../shell/menu';
  import { toasts } from '../../shell/toasts.svelte';
  import { openAlgorithm } from './box.svelte';

  const actions = ({ id }: Item<AlgorithmSummary>): Action[] => [
    {
      label: 'Open',
      icon: Play,
      run: () => fetchAlgorithm(id).then(openAlgorithm, toasts.problem),
    },
  ];
</script>

<ItemList kind="algorithm" {actions}>
  {#snippet details({ summary })}{summary.preview} · {counted(summary.moves, 'move')}{/snippet}
  {#snippet empty()}
    <EmptyState icon={Bookmark} title="No algorithms yet">
      In Cube, type one under Algorithms and choose Save.
    </EmptyState>
  {/snippet}
</ItemList>
