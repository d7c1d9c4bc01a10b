import { asProblem } from '../bridge/call';
import type { Cursor } from '../bridge/community';

/** The pages of one answer that have been loaded so far. It asks for the first at once. */
export class Pager<Page> {
  pages = $state.raw<Page[]>([]);
  error = $state('');
  isBusy = $state(true);

  constructor(
    private readonly fetch: (cursor: Cursor) => Promise<Page>,
    private readonly cursorOf: (page: Page) => Cursor = () => null,
  ) {
    void this.load([], null);
  }

  get next(): Cursor {
    const last = this.pages.at(-1);
    return last ? this.cursorOf(last) : null;
  }

  /** Gets the next page, or the one that failed. */
  readonly more = (): Promise<void> => this.restart(this.pages, this.next);

  readonly reload = (): Promise<void> => this.restart([], null);

  private async restart(kept: Page[], cursor: Cursor): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.error] = [true, ''];
    await this.load(kept, cursor);
  }

  private async load(kept: Page[], cursor: Cursor): Promise<void> {
    try {
      this.pages = [...kept, await this.fetch(cursor)];
    } catch (thrown) {
      this.error = asProblem(thrown).message;
    }
    this.isBusy = false;
  }
}

export const byCursor = ({ cursor }: { cursor: Cursor }): Cursor => cursor;
