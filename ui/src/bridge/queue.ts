import type { Batch } from './types/Batch';
import type { Problem } from './types/Problem';
import type { Update } from './types/Update';

export interface RoomListener<Snapshot, Event> {
  /** Rebuild everything from this. */
  snapshot(snapshot: Snapshot): void;
  event(event: Event): void;
  problem(problem: Problem): void;
}

/** Whether `next` makes the input just before it pointless, as one aim does another. */
export type Supersedes<Input> = (previous: Input, next: Input) => boolean;

/** Tauri does not order calls, so this does: numbered batches, one in flight. */
export class InputQueue<Input, Snapshot, Event> {
  private waiting: Input[] = [];
  private isWanted = false;
  private flight: Promise<void> | null = null;
  private batches = 0;
  private seen: number | null = null;
  private clockOffset = 0;

  constructor(
    private readonly deliver: (batch: Batch<Input>) => Promise<Update<Snapshot, Event>>,
    private readonly listener: RoomListener<Snapshot, Event>,
    private readonly supersedes: Supersedes<Input> = () => false,
  ) {}

  send(input: Input): void {
    const previous = this.waiting.at(-1);
    if (previous !== undefined && this.supersedes(previous, input)) this.waiting.pop();
    this.waiting.push(input);
    void this.sync();
  }

  /** Resolves once every input so far has been applied and the listener has heard the outcome. */
  sync(): Promise<void> {
    this.isWanted = true;
    return (this.flight ??= this.drain());
  }

  /** The room's monotonic clock, now. */
  now(): number {
    return performance.now() + this.clockOffset;
  }

  private async drain(): Promise<void> {
    while (this.isWanted) {
      this.isWanted = false;
      const batch = { number: ++this.batches, seen: this.seen, inputs: this.waiting.splice(0) };
      try {
        this.take(await this.deliver(batch));
      } catch (thrown) {
        this.seen = null;
        this.listener.problem(thrown as Problem);
      }
    }
    this.flight = null;
  }

  private take(update: Update<Snapshot, Event>): void {
    this.seen = update.revision;
    this.clockOffset = update.nowMs - performance.now();
    if (update.snapshot !== null) this.listener.snapshot(update.snapshot);
    for (const event of update.events) this.listener.event(event);
  }
}
