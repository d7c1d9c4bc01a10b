import { FACES, type Face } from '../faces';

const BLANK = '.';
const centresOnly = (): string[] =>
  FACES.flatMap((face) => [...`${BLANK.repeat(4)}${face}${BLANK.repeat(4)}`]);

/** A cube being painted in. It outlives the dialog, so closing that by mistake loses nothing. */
class Draft {
  private stickers = $state(centresOnly());

  get letters(): string {
    return this.stickers.join('');
  }

  get blanks(): number {
    return this.count(BLANK);
  }

  count(letter: string): number {
    return this.stickers.filter((sticker) => sticker === letter).length;
  }

  isComplete(face: Face): boolean {
    const first = FACES.indexOf(face) * 9;
    return !this.stickers.slice(first, first + 9).includes(BLANK);
  }

  paint(place: number, colour: Face): void {
    this.stickers[place] = colour;
  }

  clear(): void {
    this.stickers = centresOnly();
  }
}

export const draft = new Draft();
