// The solid unfolded flat, as SVG paths. Edges are 1 long.
import { FACE_COUNT, type Solid } from './solid';

type Corner = [x: number, y: number];

const ROW = Math.sqrt(3) / 2;
export const NET_VIEW_BOX = `-0.08 -0.08 5.66 ${3 * ROW + 0.16}`;

/** For each band of five faces, where the first one's A, B and C lie, in edges and rows. */
const BANDS = ['.5,0 0,1 1,1', '0,1 .5,2 1,1', '1,1 .5,2 1.5,2', '1,3 1.5,2 .5,2'];

const CORNERS = BANDS.flatMap((band) =>
  Array.from({ length: FACE_COUNT / BANDS.length }, (_, along) =>
    band.split(' ').map((corner): Corner => {
      const [x = 0, row = 0] = corner.split(',').map(Number);
      return [x + along, row * ROW];
    }),
  ),
);

const path = (corners: Corner[]): string =>
  `M${corners.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}Z`;

export const FACE_PATHS = CORNERS.map(path);

export function cellPath(solid: Solid, cell: number): string {
  const face = Math.floor(cell / solid.k ** 2);
  const flatten = (weights: number[], axis: 0 | 1): number =>
    weights.reduce((sum, weight, at) => sum + weight * (CORNERS[face]?.[at]?.[axis] ?? 0), 0);
  return path(
    solid.corners(cell).map((corner) => {
      const weights = corner.applyMatrix3(solid.face(face).toWeights).toArray();
      return [flatten(weights, 0), flatten(weights, 1)];
    }),
  );
}
