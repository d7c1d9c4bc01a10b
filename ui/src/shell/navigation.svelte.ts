import { PAGES, type PageId } from './pages';
import { preferences } from './preferences.svelte';
import { toasts } from './toasts.svelte';

type Params = Readonly<Record<string, string | undefined>>;

/** Which page is open. It is kept in the web view's history, so Back works, on Android too. */
class Navigation {
  page = $state<PageId>('cohesion');
  /** What the page should show, such as a tab. */
  params = $state.raw<Params>({});
  /** Goes up with each `go` and each step back, even to the page that is open. */
  visits = $state(0);

  restore(left: string): void {
    this.replace(Object.hasOwn(PAGES, left) ? (left as PageId) : 'cohesion');
    window.addEventListener('popstate', ({ state }) => this.visit(state.page, state.params));
  }

  go(page: PageId, params: Params = {}): void {
    if (page === this.page && JSON.stringify(params) === JSON.stringify(this.params)) {
      this.visits++;
      return;
    }
    history.pushState({ page, params }, '');
    this.visit(page, params);
  }

  /** As `go`, without a step for Back to undo. */
  replace(page: PageId, params: Params = {}): void {
    history.replaceState({ page, params }, '');
    this.show(page, params);
  }

  private visit(page: PageId, params: Params): void {
    toasts.clear();
    this.visits++;
    this.show(page, params);
  }

  private show(page: PageId, params: Params): void {
    this.page = page;
    this.params = params;
    const { group, isOnline } = PAGES[page];
    if (group && !isOnline && page !== preferences.current.page) preferences.update({ page });
  }
}

export const navigation = new Navigation();
