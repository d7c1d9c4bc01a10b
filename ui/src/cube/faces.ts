/** In the order of a state's 54 letters. A letter also names that face's colour. */
export const FACES = ['U', 'R', 'F', 'D', 'L', 'B'] as const;

export type Face = (typeof FACES)[number];

export const FACE_NAMES: Record<Face, string> = {
  U: 'Up',
  R: 'Right',
  F: 'Front',
  D: 'Down',
  L: 'Left',
  B: 'Back',
};

export const SOLVED = FACES.map((face) => face.repeat(9)).join('');

/** The colour at a place in a state, unless it is unpainted. */
export const colourAt = (state: string, place: number): Face | undefined =>
  FACES.find((face) => face === state[place]);

export const centreOf = (state: string, face: Face): Face =>
  colourAt(state, FACES.indexOf(face) * 9 + 4) ?? face;

/** A move as it is printed, with a true prime. */
export const printed = (move: string): string => move.replace("'", '′');
