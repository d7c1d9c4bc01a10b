export const easeOut = (t: number): number => 1 - (1 - t) ** 3;
export const easeInOut = (t: number): number => t * t * (3 - 2 * t);

/** A run from 0 to 1 in time. */
export class Tween {
  private startedAt = 0;
  private durationMs = 0;

  /** With no duration it is over at once, which is how reduced motion is obeyed. */
  start(durationMs: number): void {
    this.startedAt = performance.now();
    this.durationMs = durationMs;
  }

  at(now: number): number {
    if (this.durationMs <= 0) return 1;
    return Math.min(Math.max((now - this.startedAt) / this.durationMs, 0), 1);
  }
}
