<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Flag from '@lucide/svelte/icons/flag';
  import ScanSearch from '@lucide/svelte/icons/scan-search';
  import Send from '@lucide/svelte/icons/send';
  import Swords from '@lucide/svelte/icons/swords';
  import type { ListedRun } from '../../bridge/generated/cohesion';
  import type { Item } from '../../bridge/generated/library';
  import { runActions } from '../../community/publishing/actions';
  import PublishedBadge from '../../community/publishing/PublishedBadge.svelte';
  import PublishedElsewhere from '../../community/publishing/PublishedElsewhere.svelte';
  import ItemList from '../../library/ItemList.svelte';
  import EmptyState from '../../shell/EmptyState.svelte';
  import type { Action } from '../../shell/menu';
  import { launch } from '../launch';
  import { describeRest, describeResult } from '../modes';
  import { challengeFriend } from '../race/challenge';
  import { watch } from '../viewer/watch';
  import { exportAction } from './export';

  const actions = ({ id, summary }: Item<ListedRun>): Action[] => [
    { label: 'Watch', icon: Eye, run: () => watch({ type: 'run', id }) },
    { label: 'Review', icon: ScanSearch, run: () => watch({ type: 'run', id }, 'review') },
    ...runActions(id, summary),
    {
      label: 'Race',
      icon: Swords,
      run: () => launch({ type: 'race', rival: { type: 'run', id } }),
    },
    { label: 'Challenge a friend', icon: Send, run: () => challengeFriend({ type: 'run', id }) },
    exportAction('run', id),
  ];
</script>

<ItemList kind="run" {actions}>
  {#snippet details({ id, summary })}
    <strong>{describeResult(summary)}</strong>
    {#if summary.assisted}<span class="badge">Assisted</span>{/if}
    {#if summary.origin.type === 'imported'}<span class="badge">Imported</span>{/if}
    <PublishedBadge {id} />
    · level {summary.level} · {describeRest(summary)}
  {/snippet}
  {#snippet empty()}
    <EmptyState icon={Flag} title="No finished runs yet">
      Play a timed game of Cohesion. Every run that ends is kept here, with its replay.
    </EmptyState>
  {/snippet}
</ItemList>
<PublishedElsewhere kind="run" />

<style>
  strong {
    color: var(--ink);
  }
</style>
