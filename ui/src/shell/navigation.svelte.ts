import { IS_BROWSER } from '../bridge/transport';
import { addressOf } from './address';
import { closeLayer } from './focus';
import { PAGES, type PageId } from './pages';
import { preferences } from './preferences.svelte';
import { toasts } from './toasts.svelte';

export type Params = Readonly<Record<string, string | undefined>>;
export type Place = [page: PageId, params?: Params];

const RETRY_MS = 1000;

const isPage = (name: string): name is PageId => Object.hasOwn(PAGES, name);

/** Where this step of the history is, unless it is an address that has yet to be read. */
export function placeInHistory(): Place | null {
  const { page = '', params } = (history.state ?? {}) as { page?: string; params?: Params };
  return isPage(page) ? [page, params] : null;
}

const stepInHistory = (): number => (history.state as { step?: number } | null)?.step ?? 0;

/** Which page is open. It is kept in the web view's history, so Back works, on Android too. */
class Navigation {
  page = $state<PageId>('cohesion');
  /** What the page should show, such as a tab. */
  params = $state.raw<Params>({});
  /** Goes up with each `go` and each step back, even to the page that is open. */
  visits = $state(0);
  /** How far along the history this page is, so that a step can be taken back. */
  private step = stepInHistory();
  private hash = '';
  private retry = 0;

  /** Opens on `place`, or else on the page that the app was `left` on. */
  restore(place: Place | null, left: string): void {
    this.replace(...(place ?? [isPage(left) ? left : 'cohesion']));
    window.addEventListener('popstate', () => {
      const [place, step] = [placeInHistory(), stepInHistory()];
      if (!place || step === this.step) return;
      // A dialog is about the page behind it, so Back closes the dialog and stays.
      if (closeLayer()) return history.go(this.step - step);
      clearTimeout(this.retry);
      this.step = step;
      this.visit(...place);
    });
  }

  go(page: PageId, params: Params = {}): void {
    if (page === this.page && JSON.stringify(params) === JSON.stringify(this.params)) {
      this.visits++;
      return;
    }
    this.record('pushState', this.step + 1, page, params);
    this.visit(page, params);
  }

  /** As `go`, without a step for Back to undo. */
  replace(page: PageId, params: Params = {}): void {
    this.record('replaceState', this.step, page, params);
    this.show(page, params);
  }

  /** As `go`, for a step that the browser has made already, to an address that was typed. */
  adopt(page: PageId, params: Params = {}): void {
    // For the address that it was showing, the browser makes no new step.
    if (location.hash !== this.hash) this.step++;
    this.record('replaceState', this.step, page, params);
    this.visit(page, params);
  }

  private record(
    how: 'pushState' | 'replaceState',
    step: number,
    page: PageId,
    params: Params,
  ): void {
    clearTimeout(this.retry);
    try {
      history[how]({ page, params, step }, '', IS_BROWSER ? `#/${addressOf(page, params)}` : null);
      this.step = step;
    } catch (thrown) {
      if (!(thrown instanceof DOMException && thrown.name === 'SecurityError')) throw thrown;
      // WebKit refuses a hundred in ten seconds, which a held key can make. The page changes anyway.
      this.retry = window.setTimeout(() => this.record(how, step, page, params), RETRY_MS);
    }
  }

  private visit(page: PageId, params: Params = {}): void {
    toasts.clear();
    this.visits++;
    this.show(page, params);
  }

  private show(page: PageId, params: Params): void {
    this.hash = location.hash;
    this.page = page;
    this.params = params;
    const { group, isOnline } = PAGES[page];
    if (group && !isOnline && page !== preferences.current.page) preferences.update({ page });
  }
}

export const navigation = new Navigation();
