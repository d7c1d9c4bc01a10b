import { Vector3 } from 'three';
import type { CubeTurn } from '../../bridge/generated/cube';
import { FACES, type Face } from '../faces';

/** x is to the right, y up and z to the front. A cubie is one unit wide. */
export const NORMALS: Record<Face, Vector3> = {
  U: new Vector3(0, 1, 0),
  R: new Vector3(1, 0, 0),
  F: new Vector3(0, 0, 1),
  D: new Vector3(0, -1, 0),
  L: new Vector3(-1, 0, 0),
  B: new Vector3(0, 0, -1),
};

/** For each face, the one that is above it when its stickers are read row by row. */
export const ABOVE: Record<Face, Face> = { U: 'B', R: 'U', F: 'U', D: 'F', L: 'U', B: 'U' };

export const HALF_WIDTH = 1.5;

/** Where each of a state's 54 stickers is: its cubie's middle, and the way it faces. */
export const PLACES = FACES.flatMap((face) => {
  const [normal, up] = [NORMALS[face], NORMALS[ABOVE[face]]];
  const right = up.clone().cross(normal);
  return Array.from({ length: 9 }, (_, i) => {
    const cubie = normal.clone().addScaledVector(right, (i % 3) - 1);
    return { normal, cubie: cubie.addScaledVector(up, 1 - Math.floor(i / 3)) };
  });
});

/** Some layers, turned by any amount, whole or not. */
export type Twist = Pick<CubeTurn, 'face' | 'layers' | 'quarters'>;

/** Clockwise from outside is a negative angle about the outward normal. */
export const angleOf = (quarters: number): number => (-quarters * Math.PI) / 2;
