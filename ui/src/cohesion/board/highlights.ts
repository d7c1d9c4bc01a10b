import { FACE_COUNT, type Solid } from './solid';

/** Bits that a tile has free. surface.glsl reads them. */
const LAST_FEW = 64;
const HOLE = 128;
/** Cells in a dealt piece. */
const PIECE = 4;

/** The empty cells joined to one, up to a piece's worth. */
function spaceAt(start: number, tiles: Uint8Array, solid: Solid): number[] {
  const space = [start];
  for (const cell of space) {
    if (space.length >= PIECE) break;
    space.push(...solid.neighbours(cell).filter((next) => !tiles[next] && !space.includes(next)));
  }
  return space;
}

/**
 * Copies `tiles` to `shown`, marking each face's last few gaps and the holes that no dealt piece
 * fits. Returns how full each face is, from 0 to 1.
 */
export function highlight(tiles: Uint8Array, shown: Uint8Array, solid: Solid): number[] {
  const perFace = solid.k ** 2;
  shown.set(tiles);
  return Array.from({ length: FACE_COUNT }, (_, face) => {
    const [first, end] = [face * perFace, (face + 1) * perFace];
    let gaps = 0;
    for (let cell = first; cell < end; cell++) if (!tiles[cell]) gaps++;
    const mark = gaps <= Math.min(PIECE, perFace / 2) ? LAST_FEW : 0;
    for (let cell = first; cell < end; cell++) {
      if (tiles[cell]) continue;
      // Most cells are in the open, and three empty neighbours are a piece's worth.
      const isShut = solid.touches(cell, tiles) && spaceAt(cell, tiles, solid).length < PIECE;
      shown[cell] = isShut ? HOLE : mark;
    }
    return 1 - gaps / perFace;
  });
}
