import type { Batch, Gesture, Problem, Update } from './generated/shell';
import { asProblem } from './problem';
import type { Turns } from './turns';

export interface RoomListener<Snapshot, Event> {
  /** Rebuild everything from this. */
  snapshot(snapshot: Snapshot): void;
  event(event: Event): void;
  problem(problem: Problem): void;
}

/** Whether `next` makes the input just before it pointless, as one aim does another. */
export type Supersedes<Input> = (previous: Input, next: Input) => boolean;

let views = Date.now() % 2 ** 31;

/** One view's inputs. Those that come while it waits for its turn leave as one numbered batch. */
export class InputQueue<Input, Snapshot, Event> {
  private readonly view = ++views;
  private next: { inputs: Gesture<Input>[]; turn: number; done: Promise<void> } | null = null;
  private batches = 0;
  private seen: number | null = null;
  private clockOffset: number | null = null;

  constructor(
    private readonly turns: Turns,
    private readonly deliver: (batch: Batch<Input>) => Promise<Update<Snapshot, Event>>,
    private readonly listener: RoomListener<Snapshot, Event>,
    private readonly supersedes: Supersedes<Input> = () => false,
  ) {}

  send(input: Input): void {
    // The event's own time leaves out however long the page took to get to it.
    const made = globalThis.event?.timeStamp ?? performance.now();
    const atMs =
      this.clockOffset === null ? null : Math.max(0, Math.round(made + this.clockOffset));
    void this.join([{ input, atMs }]);
  }

  /** Resolves once every input so far has been applied and the listener has heard the outcome. */
  sync(): Promise<void> {
    return this.join([]);
  }

  /** The room's monotonic clock, now. */
  now(): number {
    return performance.now() + (this.clockOffset ?? 0);
  }

  private join(inputs: Gesture<Input>[]): Promise<void> {
    if (this.next?.turn === this.turns.count) {
      const [previous, next] = [this.next.inputs.at(-1), inputs[0]];
      if (previous && next && this.supersedes(previous.input, next.input)) this.next.inputs.pop();
      this.next.inputs.push(...inputs);
      return this.next.done;
    }
    const batch = (this.next = { inputs, turn: this.turns.count + 1, done: Promise.resolve() });
    return (batch.done = this.turns.take(() => {
      if (this.next === batch) this.next = null;
      return this.exchange(inputs);
    }));
  }

  private async exchange(inputs: Gesture<Input>[]): Promise<void> {
    const { view, seen } = this;
    try {
      const sentAt = performance.now();
      const update = await this.deliver({ view, number: ++this.batches, seen, inputs });
      this.setClock(update.nowMs - performance.now(), update.nowMs + 1 - sentAt);
      this.seen = update.revision;
      if (update.snapshot !== null) this.listener.snapshot(update.snapshot);
      for (const event of update.events) this.listener.event(event);
    } catch (thrown) {
      this.seen = null;
      this.listener.problem(asProblem(thrown));
    }
  }

  /** Rust read its clock during the call. The offset moves only as far as that proves it must. */
  private setClock(least: number, most: number): void {
    this.clockOffset = Math.min(Math.max(this.clockOffset ?? least, least), most);
  }
}
