import { colourAt, FACES, type Face } from '../faces';

const BLANK = '.';
const centresOnly = (): string[] =>
  FACES.flatMap((face) => [...`${BLANK.repeat(4)}${face}${BLANK.repeat(4)}`]);

/** A cube being painted in. It is one of the room's drafts, so closing the dialog loses nothing. */
class Draft {
  private stickers = $state(centresOnly());

  get letters(): string {
    return this.stickers.join('');
  }

  /** Null while nothing is painted. */
  get painting(): string | null {
    return this.letters === centresOnly().join('') ? null : this.letters;
  }

  set painting(letters: string | null) {
    this.stickers = centresOnly().map((bare, place) =>
      bare === BLANK ? (colourAt(letters ?? '', place) ?? BLANK) : bare,
    );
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
}

export const draft = new Draft();
