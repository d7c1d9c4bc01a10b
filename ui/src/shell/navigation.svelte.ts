import { IS_BROWSER } from '../bridge/transport';
import { addressOf } from './address';
import { PAGES, type PageId } from './pages';
import { preferences } from './preferences.svelte';
import { toasts } from './toasts.svelte';

export type Params = Readonly<Record<string, string | undefined>>;
export type Place = [page: PageId, params?: Params];

const isPage = (name: string): name is PageId => Object.hasOwn(PAGES, name);

/** Where this step of the history is, unless it is an address that has yet to be read. */
export function placeInHistory(): Place | null {
  const { page = '', params } = (history.state ?? {}) as { page?: string; params?: Params };
  return isPage(page) ? [page, params] : null;
}

const entry = (page: PageId, params: Params) =>
  [{ page, params }, '', IS_BROWSER ? `#/${addressOf(page, params)}` : null] as const;

/** Which page is open. It is kept in the web view's history, so Back works, on Android too. */
class Navigation {
  page = $state<PageId>('cohesion');
  /** What the page should show, such as a tab. */
  params = $state.raw<Params>({});
  /** Goes up with each `go` and each step back, even to the page that is open. */
  visits = $state(0);

  /** Opens on `place`, or else on the page that the app was `left` on. */
  restore(place: Place | null, left: string): void {
    this.replace(...(place ?? [isPage(left) ? left : 'cohesion']));
    window.addEventListener('popstate', () => {
      const place = placeInHistory();
      if (place) this.visit(...place);
    });
  }

  go(page: PageId, params: Params = {}): void {
    if (page === this.page && JSON.stringify(params) === JSON.stringify(this.params)) {
      this.visits++;
      return;
    }
    history.pushState(...entry(page, params));
    this.visit(page, params);
  }

  /** As `go`, without a step for Back to undo. */
  replace(page: PageId, params: Params = {}): void {
    history.replaceState(...entry(page, params));
    this.show(page, params);
  }

  private visit(page: PageId, params: Params = {}): void {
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
