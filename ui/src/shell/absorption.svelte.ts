import { untrack } from 'svelte';

/** Whether the player is in a run or a solve, when nothing that can wait is put before them. */
class Absorption {
  private count = $state(0);

  get isOn(): boolean {
    return this.count > 0;
  }

  /** Returns the way to leave. */
  enter(): () => void {
    untrack(() => this.count++);
    return () => void untrack(() => this.count--);
  }
}

export const absorption = new Absorption();
