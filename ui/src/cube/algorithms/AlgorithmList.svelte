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
  import { centreOf, FACES } from '../faces';
  import Net from '../Net.svelte';
  import { openAlgorithm } from './box.svelte';

  const actions = ({ id }: Item<AlgorithmSummary>): Action[] => [
    {
      label: 'Open',
      icon: Play,
      run: () => fetchAlgorithm(id).then(openAlgorithm, toasts.problem),
    },
  ];

  /** The centres and the stickers that are out of place, by which a cuber knows a case. */
  const misplaced = (state: string): string =>
    state.replace(/./g, (letter, place: number) => {
      const isHome = letter === centreOf(state, FACES[Math.floor(place / 9)] ?? 'U');
      return isHome && place % 9 !== 4 ? '.' : letter;
    });
</script>

<ItemList kind="algorithm" {actions}>
  {#snippet details({ summary })}
    {#if summary.case}
      <span class="case"><Net state={misplaced(summary.case)} label="What it starts from" /></span>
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
    width: clamp(56px, 16vw, 84px);
    margin: var(--space-1) var(--space-3) 0 0;
  }

  .moves {
    display: flow-root;
    padding-top: var(--space-1);
    color: var(--ink);
    word-spacing: 0.25em;
  }
</style>
