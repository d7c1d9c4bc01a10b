import type { Problem } from '../bridge/generated/shell';
import { asProblem } from '../bridge/problem';

type Cursor = string | null;

/** A server that answers within this is not preceded by a flash of something else. */
const BLINK_MS = 200;

/** The pages of one answer that have been loaded so far. It asks for the first at once. */
export class Pager<Page> {
  pages = $state.raw<Page[]>([]);
  problem = $state.raw<Problem | null>(null);
  isBusy = $state(true);

  constructor(
    private readonly fetch: (cursor: Cursor) => Promise<Page>,
    private readonly cursorOf: (page: Page) => Cursor = () => null,
    /** Stands in for the first page while that is slow to come. */
    private readonly meanwhile?: () => Promise<Page>,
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
    const standIn = cursor === null ? setTimeout(() => void this.standIn(), BLINK_MS) : undefined;
    try {
      this.pages = [...kept, await this.fetch(cursor)];
    } catch (thrown) {
      this.problem = asProblem(thrown);
      if (this.meanwhile) this.pages = kept;
    }
    clearTimeout(standIn);
    this.isBusy = false;
  }

  private async standIn(): Promise<void> {
    const page = await this.meanwhile?.().catch(() => undefined);
    if (page && this.isBusy && this.pages.length === 0) this.pages = [page];
  }
}

export const byCursor = ({ cursor }: { cursor: Cursor }): Cursor => cursor;
