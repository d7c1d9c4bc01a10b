import type { CubeTurned } from '../../bridge/generated/cube';
import { easeInOut, easeOut } from '../../stage/tween';
import type { Twist } from './space';

export const TURN_MS = 190;
/** How much faster a turn plays for each one that waits behind it. */
const HURRY = 0.4;

interface Swing {
  twist: Twist;
  /** In quarter turns: where a drag left the layer. */
  from: number;
  /** The state once it is over. */
  state: string;
}

/** The turns that Rust has made and the screen has yet to show. */
export class TurnQueue {
  private swings: Swing[] = [];
  private progress = 0;
  private lastTime = 0;

  /** @param state What to draw, under the twist that `advance` gives. */
  constructor(public state: string) {}

  get length(): number {
    return this.swings.length;
  }

  push({ turn, state }: CubeTurned, now: number, from = 0): void {
    if (this.length === 0) this.lastTime = now;
    this.swings.push({ twist: turn, from, state });
  }

  /** Lets a layer fall back from where a drag left it. */
  springBack(twist: Twist, now: number): void {
    const turn = { ...twist, name: '', quarters: 0 };
    if (this.length === 0) this.push({ turn, state: this.state }, now, twist.quarters);
  }

  /** Drops the queue, and shows a state: by default the one that it led to. */
  jump(state = this.swings.at(-1)?.state ?? this.state): void {
    [this.state, this.swings, this.progress] = [state, [], 0];
  }

  /** Plays on to `now`, through as many turns as that takes. `turnMs` may be 0. */
  advance(now: number, turnMs: number): Twist | null {
    let spare = now - this.lastTime;
    this.lastTime = now;
    for (let swing; (swing = this.swings[0]);) {
      const duration = turnMs / (1 + HURRY * (this.length - 1));
      const left = (1 - this.progress) * duration;
      if (spare < left) {
        this.progress += spare / duration;
        const { twist, from } = swing;
        const eased = (from ? easeOut : easeInOut)(this.progress);
        return { ...twist, quarters: from + (twist.quarters - from) * eased };
      }
      spare -= left;
      [this.state, this.progress] = [swing.state, 0];
      this.swings.shift();
    }
    return null;
  }
}
