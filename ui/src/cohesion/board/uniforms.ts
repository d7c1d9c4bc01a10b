import { Vector3, type Quaternion } from '../../stage/vectors';
import type { Solid } from './solid';

/** The shaders work in sRGB throughout, so there is nothing to convert. */
export function rgb(hex: string): number[] {
  const value = parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255].map((part) => part / 255);
}

const AXES = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];

export const matrixOf = (turn: Quaternion): number[] =>
  AXES.flatMap((axis) => axis.clone().applyQuaternion(turn).toArray());

const MARKS = ['ghost', 'suggestion', 'landed'] as const;

/** One set serves every shader of a board. A vector or a matrix is its numbers in a row. */
export class BoardUniforms {
  turn: number[] = [];
  pan: number[] = [];
  pictureScale: number[] = [];
  pixelRatio = 1;
  isFlat = false;
  tiles: WebGLTexture | null = null;
  tileColours: number[] = [];
  boardColour: number[] = [];
  seamColour: number[] = [];
  aimedFace = -1;
  ghostColour: number[] = [];
  isBlocked = false;
  /** A bit for each face that the ghost would clear. */
  glowing = 0;
  holeColour: number[] = [];
  /** Null while no deadline is shown. */
  ring: number[] | null = null;
  ringColour: number[] = [];
  timeLeft = 1;
  suggestionColour: number[] = [];
  landing = 0;
  /** Of a clear, which is over at 1. */
  progress = 1;

  constructor(readonly k: number) {
    for (const name of MARKS) this.mark(name, []);
  }

  /** Sets a `Mark` of surface.glsl: some cells and, given the solid, their joints. */
  mark(name: (typeof MARKS)[number], cells: readonly number[], solid?: Solid): void {
    const padded = [0, 1, 2, 3].map((index) => cells[index] ?? -1);
    const jointsOf = (cell: number): number =>
      (cell < 0 || !solid ? [] : solid.neighbours(cell)).reduce(
        (bits, neighbour, edge) => bits + (cells.includes(neighbour) ? 1 << edge : 0),
        0,
      );
    Object.assign(this, { [`${name}.cells`]: padded, [`${name}.joints`]: padded.map(jointsOf) });
  }
}
