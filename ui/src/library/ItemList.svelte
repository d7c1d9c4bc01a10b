<!-- One kind of item, with search, rename and undoable delete. A room supplies the rest of a row. -->
<script lang="ts" generics="Summary">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { untrack, type Snippet } from 'svelte';
  import type { Item, ItemKind } from '../bridge/generated/library';
  import Button from '../shell/Button.svelte';
  import EmptyState from '../shell/EmptyState.svelte';
  import { formatMoment } from '../shell/format';
  import type { Action } from '../shell/menu';
  import NoMatch from '../shell/NoMatch.svelte';
  import ItemRow from './ItemRow.svelte';
  import { changes, listingOf, remove, rename } from './listing.svelte';

  interface Props {
    kind: ItemKind;
    /** The line under an item's name. */
    details: Snippet<[Item<Summary>]>;
    /** The first is a button; the rest go in the item's menu. */
    actions: (item: Item<Summary>) => Action[];
    empty: Snippet;
  }

  const { kind, details, actions, empty }: Props = $props();
  const listing = untrack(() => listingOf<Summary>(kind));
  const search = $derived(listing.typed);
  let list: HTMLElement;

  $effect(() => {
    void changes.count;
    void listing.load(search);
  });

  function keepPlace(element: HTMLElement): () => void {
    const page = element.closest('.page');
    const note = (): void => void (listing.scrollTop = page?.scrollTop ?? 0);
    page?.scrollTo(0, listing.scrollTop);
    page?.addEventListener('scroll', note);
    return () => page?.removeEventListener('scroll', note);
  }

  /** The focus was on the row that goes. */
  async function discard(item: Item<Summary>): Promise<void> {
    await remove(item);
    list.focus({ preventScroll: true });
  }

  const housekeeping = (item: Item<Summary>): Action[] => [
    { label: 'Rename', icon: Pencil, run: () => rename(item) },
    { label: 'Delete', icon: Trash, run: () => discard(item) },
  ];
</script>

<div class="stack" tabindex="-1" bind:this={list} {@attach keepPlace}>
  <input
    class="input"
    type="search"
    placeholder="Search"
    aria-label="Search"
    bind:value={listing.typed}
  />
  {#if listing.problem}
    <EmptyState icon={TriangleAlert} title="The library cannot be read">
      {listing.problem.message}
    </EmptyState>
  {:else if listing.items === null}
    <progress aria-label="Loading"></progress>
  {:else if listing.items.length > 0}
    <ul class="card">
      {#each listing.items as item (item.id)}
        <ItemRow name={item.name} actions={[...actions(item), ...housekeeping(item)]}>
          {@render details(item)} · {formatMoment(item.createdMs)}
        </ItemRow>
      {/each}
    </ul>
    {#if listing.hasMore}<Button label="Show more" onclick={() => listing.loadMore()} />{/if}
  {:else if search.trim()}
    <NoMatch search={search.trim()} />
  {:else}
    {@render empty()}
  {/if}
</div>
