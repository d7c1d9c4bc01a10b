import type { Shape } from '../bridge/generated/cohesion';

export const SAVED_SHAPES = ['triamond', 'diamond', 'moniamond'] as const satisfies Shape[];
export const SHAPES = ['ribbon', 'hook', 'crown', ...SAVED_SHAPES] as const satisfies Shape[];

type Corner = [x: number, y: number];

/** Each triangle as its column and row, unrotated; it points up where their sum is even. */
const LAYOUTS: Record<Shape, string> = {
  ribbon: '0,0 1,0 -1,0 2,0',
  hook: '0,0 1,0 -1,0 1,-1',
  crown: '0,0 1,0 -1,0 0,1',
  triamond: '0,0 1,0 -1,0',
  diamond: '0,0 1,0',
  moniamond: '0,0',
};

const ROW_HEIGHT = Math.sqrt(3) / 2;

/** A picture of a shape: triangles with sides of 1, about their common centre, with y down. */
export function trianglesOf(shape: Shape): Corner[][] {
  const triangles = LAYOUTS[shape].split(' ').map((place): Corner[] => {
    const [column = 0, row = 0] = place.split(',').map(Number);
    const [apex, base] = (column + row) % 2 === 0 ? [row, row + 1] : [row + 1, row];
    const x = column / 2;
    return [
      [x, apex * ROW_HEIGHT],
      [x - 0.5, base * ROW_HEIGHT],
      [x + 0.5, base * ROW_HEIGHT],
    ];
  });
  const corners = triangles.flat();
  const mean = (axis: 0 | 1): number =>
    corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  return triangles.map((triangle) => triangle.map(([x, y]) => [x - mean(0), y - mean(1)]));
}
