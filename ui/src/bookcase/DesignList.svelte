<!-- Saved designs, for the Library page. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Rows from '@lucide/svelte/icons/rows-4';
  import { loadDesign, type BookcaseDesign } from '../bridge/generated/bookcase';
  import type { Item } from '../bridge/generated/library';
  import ItemList from '../library/ItemList.svelte';
  import EmptyState from '../shell/EmptyState.svelte';
  import { counted } from '../shell/format';
  import { navigation } from '../shell/navigation.svelte';
  import { toasts } from '../shell/toasts.svelte';

  const open = ({ id }: Item<BookcaseDesign>): Promise<void> =>
    loadDesign(id).then(() => navigation.go('bookcase'), toasts.problem);
</script>

<ItemList
  kind="design"
  actions={(item: Item<BookcaseDesign>) => [
    { label: 'Open', icon: FolderOpen, run: () => open(item) },
  ]}
>
  {#snippet details({ summary: { code, wall, floor } })}
    {const units = $derived(code.split('_'))}
    {#each [code.split('-')[1], wall, floor] as colour, at (at)}
      <span class="dot" style:background="#{colour}"></span>
    {/each}
    {units.length > 1 ? counted(units.length, 'bookcase') : code}
  {/snippet}
  {#snippet empty()}
    <EmptyState icon={Rows} title="No designs yet">
      Choose Save design in the Bookcase room to keep one here.
    </EmptyState>
  {/snippet}
</ItemList>

<style>
  .dot {
    display: inline-block;
    width: 12px;
    height: 12px;
    margin-right: 2px;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    vertical-align: -1px;
  }
</style>
