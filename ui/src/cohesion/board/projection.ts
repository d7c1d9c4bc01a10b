import type { SurfacePoint } from '../../bridge/generated/cohesion';
import type { Projection as ProjectionName } from '../../bridge/generated/shell';
import { Vector2, Vector3, type Quaternion } from '../../stage/vectors';
import type { Solid } from './solid';

/**
 * A map between the board and the picture. `turn` takes the board to view space, where +z is
 * toward the player; in the picture y is up, and the whole board lies within 1 of the origin.
 */
export interface Projection {
  project(position: Vector3, turn: Quaternion): Vector2;
  pick(at: Vector2, turn: Quaternion, solid: Solid): SurfacePoint | null;
}

/** From the solid's centre to the eye, in circumradii. */
export const EYE_DISTANCE = 5;

const toBoard = (inView: Vector3, turn: Quaternion): Vector3 =>
  inView.applyQuaternion(turn.clone().invert());

const perspective: Projection = {
  project(position, turn) {
    const { x, y, z } = position.clone().applyQuaternion(turn);
    return new Vector2(x, y).multiplyScalar(EYE_DISTANCE / (EYE_DISTANCE - z));
  },

  // A ray is inside a convex solid from the last plane that it enters to the first that it leaves.
  pick(at, turn, solid) {
    const eye = toBoard(new Vector3(0, 0, EYE_DISTANCE), turn);
    const ray = toBoard(new Vector3(at.x, at.y, -EYE_DISTANCE), turn);
    let [enters, leaves] = [-Infinity, Infinity];
    for (const { normal, centre } of solid.faces) {
      const approach = normal.dot(ray);
      const reach = (normal.dot(centre) - normal.dot(eye)) / approach;
      if (approach < 0) enters = Math.max(enters, reach);
      else leaves = Math.min(leaves, reach);
    }
    return enters <= leaves ? solid.pointTowards(eye.addScaledVector(ray, enters)) : null;
  },
};

/** Lambert's azimuthal equal-area projection of the board pushed out to a sphere, halved. */
const lambert: Projection = {
  project(position, turn) {
    const { x, y, z } = position.clone().normalize().applyQuaternion(turn);
    // The antipode is the whole rim; any point of it will do.
    const bearing = x || y ? new Vector2(x, y) : new Vector2(1, 0);
    return bearing.setLength(Math.sqrt(Math.max(1 - z, 0) / 2));
  },

  pick(at, turn, solid) {
    const squared = at.lengthSq();
    if (squared > 1) return null;
    const spread = 2 * Math.sqrt(1 - squared);
    const onSphere = new Vector3(at.x * spread, at.y * spread, 1 - 2 * squared);
    return solid.pointTowards(toBoard(onSphere, turn));
  },
};

export const PROJECTIONS: Record<ProjectionName, Projection> = {
  solid: perspective,
  flat: lambert,
};
