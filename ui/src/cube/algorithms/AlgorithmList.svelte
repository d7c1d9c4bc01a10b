<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import Play from '@lucide/svelte/icons/play';
  import { fetchAlgorithm, type AlgorithmSummary } from '../../bridge/generated/cube';
  import type { Item } from '../../bridge/generated/library';
  import ItemList from '../../library/ItemList.svelte';
  import EmptyState from '../../shell/EmptyState.svelte';
  import { counted } from '../../shell/format';
  import type { Action } from '../../shell/menu';
  import { toasts } from '../../shell/toasts.svelte';
  import { openAlgorithm } from './box.svelte';
  import Case from './Case.svelte';

  const actions = ({ id }: Item<AlgorithmSummary>): Action[] => [
    {
      label: 'Open',
      icon: Play,
      run: () => fetchAlgorithm(id).then(openAlgorithm, toasts.problem),
    },
  ];
</script>

<ItemList kind="algorithm" {actions}>
  {#snippet details({ summary })}
    {#if summary.case}
      <span class="case"><Case state={summary.case} /></span>
    {/if}
    <span class="moves selectable">{summary.preview}</span>
    {counted(summary.moves, 'move')}
  {/snippet}
  {#snippet empty()}
    <EmptyState icon={Bookmark} title="No algorithms yet">
      In Cube, type one under Algorithms and choose Save.
    </EmptyState>
  {/snippet}
</ItemList>

<style>
  .case {
    float: left;
    width: 52px;
    margin: var(--space-1) var(--space-3) 0 0;
  }

  .moves {
    display: block;
    padding-top: var(--space-2);
    overflow: hidden;
    color: var(--ink);
    text-overflow: ellipsis;
    white-space: nowrap;
    word-spacing: 0.25em;
  }

  @media (max-width: 359px) {
    .moves {
      clear: left;
    }
  }
</style>
