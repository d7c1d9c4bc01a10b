import { untrack } from 'svelte';
import {
  deleteItem,
  listItems,
  renameItem,
  restoreItem,
  type Item,
  type ItemCursor,
  type ItemKind,
  type ItemPage,
} from '../bridge/generated/library';
import type { Problem } from '../bridge/generated/shell';
import { asProblem } from '../bridge/problem';
import { quoted } from '../shell/format';
import { prompts } from '../shell/prompts.svelte';
import { toasts } from '../shell/toasts.svelte';

/** Goes up whenever the UI changes the library, so that open lists load again. */
export const changes = $state({ count: 0 });

export const noteChange = (): void => void changes.count++;

/** The pages of one kind of item that have been loaded so far. */
class Listing<Summary> {
  items = $state.raw<Item<Summary>[] | null>(null);
  problem = $state.raw<Problem | null>(null);
  private next = $state.raw<ItemCursor | null>(null);
  /** What is typed in the search field. */
  typed = $state('');
  scrollTop = 0;
  private search = '';
  private latestRequest = 0;

  constructor(private readonly kind: ItemKind) {}

  get hasMore(): boolean {
    return this.next !== null;
  }

  /** After a change, as many as were showing are loaded again, so the list keeps its place. */
  load(search: string): Promise<void> {
    const showing = untrack(() => (search === this.search ? (this.items?.length ?? 0) : 0));
    this.search = search;
    return this.fetch([], null, showing);
  }

  loadMore(): Promise<void> {
    return this.fetch(this.items ?? [], this.next, 0);
  }

  private async fetch(
    kept: Item<Summary>[],
    after: ItemCursor | null,
    least: number,
  ): Promise<void> {
    const request = ++this.latestRequest;
    try {
      const query = { search: this.search, after };
      const page = (await listItems(this.kind, query)) as ItemPage<Summary>;
      if (request !== this.latestRequest) return;
      const items = [...kept, ...page.items];
      if (page.next && items.length < least) return await this.fetch(items, page.next, least);
      [this.items, this.next, this.problem] = [items, page.next, null];
    } catch (thrown) {
      this.problem = asProblem(thrown);
    }
  }
}

const listings: Partial<Record<ItemKind, Listing<unknown>>> = {};

/** A list outlives its page, so that coming back finds it as it was left. */
export const listingOf = <Summary>(kind: ItemKind): Listing<Summary> =>
  (listings[kind] ??= new Listing(kind)) as Listing<Summary>;

/** Clears every search and scrolls to the top, where the newest item is. */
export function showNewest(): void {
  for (const listing of Object.values(listings)) [listing.typed, listing.scrollTop] = ['', 0];
  document.querySelector('main .page')?.scrollTo(0, 0);
}

export function rename({ id, name: initial }: Item<unknown>): void {
  const submit = (name: string): Promise<void> => renameItem(id, name).then(noteChange);
  void prompts.ask({ title: 'Rename', accept: 'Rename', name: { initial, submit } });
}

export function remove({ id, name }: Item<unknown>): Promise<void> {
  const undo = (): void => void restoreItem(id).then(noteChange, toasts.problem);
  return deleteItem(id).then(() => {
    noteChange();
    toasts.say(`Deleted ${quoted(name)}.`, { label: 'Undo', run: undo });
  }, toasts.problem);
}
