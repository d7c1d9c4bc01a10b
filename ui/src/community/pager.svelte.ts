import { asProblem } from '../bridge/call';
import type { Cursor } from '../bridge/community';
import type { Problem } from '../bridge/types/Problem';

/** The pages of one answer that have been loaded so far. It asks for the first at once. */
export class Pager<Page> {
  pages = $state.raw<Page[]>([]);
  problem = $state.raw<Problem | null>(null);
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

  /** For what has just been unpublished, which the server may go on showing for a moment. */
  readonly noteGone = (): void => {
    [this.pages, this.problem] = [[], { kind: 'notFound', message: 'It is unpublished.' }];
  };

  private async restart(kept: Page[], cursor: Cursor): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.problem] = [true, null];
    await this.load(kept, cursor);
  }

  private async load(kept: Page[], cursor: Cursor): Promise<void> {
    try {
      this.pages = [...kept, await this.fetch(cursor)];
    } catch (thrown) {
      this.problem = asProblem(thrown);
    }
    this.isBusy = false;
  }
}

export const byCursor = ({ cursor }: { cursor: Cursor }): Cursor => cursor;
