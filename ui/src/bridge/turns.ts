/** A transport does not order calls, so this does. With nothing ahead of it, work starts at once. */
export class Turns {
  private last: Promise<unknown> | null = null;
  /** Goes up with each call, so a caller can tell whether another has come in behind it. */
  count = 0;

  /** Runs after all that has taken a turn, and before anything that comes later. */
  take<T>(work: () => Promise<T>): Promise<T> {
    const done = this.after(work);
    const leave = (): void => void (this.last === turn && (this.last = null));
    const turn = (this.last = done.then(leave, leave));
    return done;
  }

  /** Runs after all that has taken a turn, and holds nothing up. */
  after<T>(work: () => Promise<T>): Promise<T> {
    this.count++;
    return this.last ? this.last.then(work) : work();
  }
}
