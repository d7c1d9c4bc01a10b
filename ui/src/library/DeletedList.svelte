<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { editLog } from '../bridge/generated/cube';
  import {
    listDeleted,
    restoreItem,
    type Deleted,
    type DeletedPage,
    type ItemKind,
  } from '../bridge/generated/library';
  import type { Problem } from '../bridge/generated/shell';
  import { asProblem } from '../bridge/problem';
  import { formatTime } from '../cube/timer/format';
  import Button from '../shell/Button.svelte';
  import EmptyState from '../shell/EmptyState.svelte';
  import { counted, formatMoment, quoted } from '../shell/format';
  import { toasts } from '../shell/toasts.svelte';
  import ItemRow from './ItemRow.svelte';
  import { changes, noteChange } from './listing.svelte';

  const KINDS: Record<ItemKind, string> = {
    saved: 'Saved game',
    scenario: 'Scenario',
    run: 'Finished run',
    algorithm: 'Algorithm',
    design: 'Design',
    aside: 'Set aside',
  };

  let pages = $state(1);
  let page = $state.raw<DeletedPage | null>(null);
  let problem = $state.raw<Problem | null>(null);
  let list: HTMLElement;

  $effect(() => {
    void changes.count;
    listDeleted(pages).then(
      (loaded) => ([page, problem] = [loaded, null]),
      (thrown: unknown) => (problem = asProblem(thrown)),
    );
  });

  function describe({ name, what }: Deleted): { title: string; sort: string } {
    if (what.type === 'item') return { title: name, sort: KINDS[what.kind] };
    if (what.type === 'set')
      return { title: name, sort: `Set of ${counted(what.solves, 'solve')}` };
    const time = formatTime(what.ms);
    return { title: what.isDnf ? `DNF (${time})` : time, sort: `Solve in ${quoted(name)}` };
  }

  async function restore(thing: Deleted): Promise<void> {
    const { id, what } = thing;
    if (what.type === 'item') await restoreItem(id);
    else if (what.type === 'set') await editLog({ type: 'restoreSet', set: id });
    else await editLog({ type: 'restore', solve: id });
    noteChange();
    toasts.say(`Restored ${quoted(describe(thing).title)}.`);
    // The focus was on the row that goes.
    list.focus({ preventScroll: true });
  }
</script>

<div class="stack" tabindex="-1" bind:this={list}>
  {#if problem}
    <EmptyState icon={TriangleAlert} title="The library cannot be read">
      {problem.message}
    </EmptyState>
  {:else if page === null}
    <progress aria-label="Loading"></progress>
  {:else if page.things.length > 0}
    <p class="hint">What you delete stays here for a week.</p>
    <ul class="card">
      {#each page.things as thing (thing.id)}
        {const { title, sort } = $derived(describe(thing))}
        {const run = () => restore(thing).catch(toasts.problem)}
        <ItemRow name={title} actions={[{ label: 'Restore', icon: Undo, run }]}>
          {sort} · deleted {formatMoment(thing.deletedMs)}
        </ItemRow>
      {/each}
    </ul>
    {#if page.hasMore}<Button label="Show more" onclick={() => pages++} />{/if}
  {:else}
    <EmptyState icon={Trash} title="Nothing deleted this week">
      What you delete here or in the timer can be restored for a week.
    </EmptyState>
  {/if}
</div>
