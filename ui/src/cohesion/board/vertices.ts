import type { Matrix3, Vector3 } from '../../stage/vectors';
import type { Vertex } from './mesh';
import { best, type Solid } from './solid';

/** The twenty faces, which are the same at every k. */
export function solidVertices(solid: Solid): Vertex[] {
  return solid.faces.flatMap(({ corners, normal, centre }, face) => {
    const normalsBeyond = corners.flatMap((corner) => {
      const pastTheEdge = centre.clone().multiplyScalar(2).sub(corner);
      return [...best(solid.faces, (other) => other.normal.dot(pastTheEdge)).normal];
    });
    return corners.map((position, corner) => {
      const weights = [0, 1, 2].map((other) => Number(other === corner));
      return { position, normal, weights, normalsBeyond, face: [face] };
    });
  });
}

/** Compiled into the flat view's shader: a software renderer reads uniforms anew for each pixel. */
export function bandDefines({ faces }: Solid): Record<string, string> {
  const firstOfEach = faces.filter((_, face) => face % 5 === 0);
  const glsl = (type: string, value: Vector3 | Matrix3): string =>
    `${type}(${value
      .toArray()
      .map((part) => part.toFixed(6))
      .join()})`;
  return {
    BAND_NORMALS: firstOfEach.map(({ normal }) => glsl('vec3', normal)).join(),
    BAND_MAPS: firstOfEach.map(({ toWeights }) => glsl('mat3', toWeights)).join(),
  };
}

/** The cells of cleared faces, each in the colour that it had. */
export function shardVertices(
  solid: Solid,
  faces: readonly number[],
  tintOf: (cell: number) => number[],
): Vertex[] {
  return faces.flatMap((face) =>
    solid.cellsOf(face).flatMap((cell) => {
      const shared = {
        cellCentre: solid.centre(cell),
        faceCentre: solid.face(face).centre,
        tint: tintOf(cell),
      };
      return solid.corners(cell).map((position) => ({ position, ...shared }));
    }),
  );
}

/** A flat ring with straight sides. */
export function annulus(inner: number, outer: number, sides: number): Vertex[] {
  const at = (radius: number, corner: number): Vertex => {
    const angle = (2 * Math.PI * corner) / sides;
    return { position: [radius * Math.cos(angle), radius * Math.sin(angle)] };
  };
  return Array.from({ length: sides }, (_, side) => [
    ...[at(inner, side), at(outer, side), at(outer, side + 1)],
    ...[at(inner, side), at(outer, side + 1), at(inner, side + 1)],
  ]).flat();
}
