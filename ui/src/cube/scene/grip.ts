import { Box3, MathUtils, Raycaster, Vector2, Vector3, type Camera } from 'three';
import type { Point } from '../../stage/gestures';
import { FACES, type Face } from '../faces';
import { HALF_WIDTH, NORMALS, type Twist } from './space';

const BOUNDS = new Box3().setFromCenterAndSize(new Vector3(), new Vector3(3, 3, 3));
/** Pixels to travel before the direction of a drag is settled. */
const DECIDE_AFTER = 7;
/** The part of a quarter turn past which letting go completes it. */
const COMMIT_AFTER = 0.16;
/** Each middle layer turns the way of one face. */
const SLICES: Partial<Record<Face, string>> = { L: 'M', D: 'E', F: 'S' };

/** A pointer's hold on a sticker. Dragging swings that layer, up to a quarter turn. */
export class Grip {
  /** Null until the direction is clear. */
  twist: Twist | null = null;
  /** How far on the screen the sticker goes in a clockwise quarter turn. */
  private travel = new Vector2();

  private constructor(
    private readonly start: Point,
    private readonly point: Vector3,
    private readonly toScreen: (point: Vector3) => Vector2,
  ) {}

  /** Null if the press misses the cube. */
  static take(at: Point, camera: Camera, size: Vector2): Grip | null {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * at.x) / size.x - 1, 1 - (2 * at.y) / size.y), camera);
    const point = caster.ray.intersectBox(BOUNDS, new Vector3());
    const toScreen = (point: Vector3): Vector2 => {
      const { x, y } = point.clone().project(camera);
      return new Vector2(x, -y).multiply(size).divideScalar(2);
    };
    return point && new Grip(at, point, toScreen);
  }

  dragTo(to: Point): void {
    const pull = new Vector2(to.x - this.start.x, to.y - this.start.y);
    if (!this.twist && pull.length() >= DECIDE_AFTER) this.decide(pull);
    if (!this.twist) return;
    const quarters = MathUtils.clamp(pull.dot(this.travel) / this.travel.lengthSq(), -1, 1);
    this.twist = { ...this.twist, quarters };
  }

  /** The move that letting go makes, if any. */
  get move(): string | null {
    if (!this.twist || Math.abs(this.twist.quarters) < COMMIT_AFTER) return null;
    const { face, layers, quarters } = this.twist;
    return `${layers[0] === 0 ? SLICES[face] : face}${quarters < 0 ? "'" : ''}`;
  }

  /** Of the two layers through the sticker, takes the one that moves most nearly with the pull. */
  private decide(pull: Vector2): void {
    const height = (face: Face): number => this.point.dot(NORMALS[face]);
    const side = NORMALS[FACES.reduce((a, b) => (height(a) >= height(b) ? a : b))];
    let best = -1;
    for (const face of FACES.filter((face) => NORMALS[face].dot(side) === 0)) {
      const layer = MathUtils.clamp(Math.round(height(face)), -1, 1) || 0;
      if (layer < 0 || (layer === 0 && !SLICES[face])) continue;
      const along = side.clone().cross(NORMALS[face]).multiplyScalar(0.1);
      const step = this.toScreen(along.add(this.point)).sub(this.toScreen(this.point));
      const fit = Math.abs(step.dot(pull)) / step.length();
      if (fit <= best) continue;
      best = fit;
      this.twist = { face, layers: [layer], quarters: 0 };
      this.travel = step.multiplyScalar(10 * HALF_WIDTH * (Math.PI / 2));
    }
  }
}
