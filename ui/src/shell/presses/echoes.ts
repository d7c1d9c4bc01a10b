/** As long as desktops allow between the two halves of a double click. */
export const ECHO_MS = 500;
/** Someone who is still pressing this long after the first press means it. */
export const LONGEST_RUN_MS = 1000;

/**
 * Finds echoes: the second half of a double press, or the repeat of a held key, when what the first
 * half pressed has given way to something else. `Press` says where a press landed, and on what.
 */
export class Echoes<Press> {
  /** The last press that counted. */
  private first: { press: Press; endedAt: number } | null = null;
  private heardAt = 0;
  private isFirstDown = false;

  constructor(private readonly isDisplaced: (first: Press, second: Press) => boolean) {}

  /** True for an echo. Any other press counts, and is what later ones are compared with. */
  down(press: Press, time: number, isRepeat = false): boolean {
    const { first } = this;
    const isSoon =
      first !== null && time - this.heardAt < ECHO_MS && time - first.endedAt < LONGEST_RUN_MS;
    const isEcho = first !== null && (isSoon || isRepeat) && this.isDisplaced(first.press, press);
    if (!isEcho) this.first = { press, endedAt: time };
    if (!isRepeat) this.isFirstDown = !isEcho;
    this.heardAt = time;
    return isEcho;
  }

  up(time: number): void {
    if (this.first && this.isFirstDown) this.first.endedAt = time;
    this.isFirstDown = false;
    this.heardAt = time;
  }

  /** The last press turned out to be a drag or a scroll, which nobody doubles by accident. */
  forget(): void {
    this.first = null;
  }
}
