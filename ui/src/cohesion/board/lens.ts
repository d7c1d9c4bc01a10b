import type { SurfacePoint } from '../../bridge/generated/cohesion';
import type { Projection as ProjectionName } from '../../bridge/generated/shell';
import type { Point } from '../../stage/gestures';
import { easeOut, Tween } from '../../stage/tween';
import { clamp, lerp, Quaternion, Vector2, Vector3 } from '../../stage/vectors';
import { PROJECTIONS, type Projection } from './projection';
import type { Solid } from './solid';

export interface Pose {
  /** From the board to view space. */
  turn: Quaternion;
  zoom: number;
  /** Where the picture's origin is, from the middle of the view. Only the flat view pans. */
  pan: Vector2;
}

const TOWARD_PLAYER = new Vector3(0, 0, 1);
const LEAST_ZOOM = 0.6;
/** How much of the view's narrower side the board takes at zoom 1. */
const FILL = { solid: 0.9, flat: 0.95 };
/** How far the middle of the solid's picture moves for a radian of turn. */
const PICTURE_PER_RADIAN = 1.03;

/** One view's camera: its pose, the glide toward a new one, and the way between screen and board. */
export class Lens {
  private readonly projection: Projection;
  private from: Pose;
  private goal: Pose;
  private readonly glide = new Tween();
  /** A place on the board that must stay at a point on screen while the pose glides. */
  private anchor: { position: Vector3; at: Point } | null = null;
  /** The pose that is on screen. */
  pose: Pose;

  constructor(
    readonly name: ProjectionName,
    private readonly solid: Solid,
    private readonly viewport: Vector2,
  ) {
    this.projection = PROJECTIONS[name];
    this.pose = this.from = this.goal = { turn: new Quaternion(), zoom: 1, pan: new Vector2() };
  }

  /** CSS pixels to one unit of the picture. */
  get scale(): number {
    return (Math.min(this.viewport.x, this.viewport.y) * FILL[this.name] * this.pose.zoom) / 2;
  }

  get middle(): Point {
    return { x: this.viewport.x / 2, y: this.viewport.y / 2 };
  }

  /** Where the camera is heading, so that quick key presses need not wait for it. */
  get settledTurn(): Quaternion {
    return this.goal.turn;
  }

  pick(at: Point): SurfacePoint | null {
    return this.projection.pick(this.toPicture(at).sub(this.pose.pan), this.pose.turn, this.solid);
  }

  project(position: Vector3): Point {
    const { x, y } = this.projection.project(position, this.pose.turn).add(this.pose.pan);
    return { x: this.middle.x + x * this.scale, y: this.middle.y - y * this.scale };
  }

  /** A free trackball in 3D, a pan in 2D. Either way the board keeps up with the pointer. */
  drag(by: Point): void {
    const moved = new Vector2(by.x, -by.y).divideScalar(this.scale);
    if (this.name === 'flat') {
      const limit = this.toPicture({ x: this.viewport.x, y: 0 }).addScalar(0.8);
      const pan = this.pose.pan.clone().add(moved).clamp(limit.clone().negate(), limit);
      // The pole glides on meanwhile, so the drag shifts both ends of the glide.
      const shift = pan.sub(this.pose.pan);
      this.adjust((pose) => ({ ...pose, pan: pose.pan.clone().add(shift) }));
      const { anchor, scale } = this;
      if (anchor)
        anchor.at = { x: anchor.at.x + shift.x * scale, y: anchor.at.y - shift.y * scale };
    } else {
      const axis = new Vector3(-moved.y, moved.x, 0).normalize();
      const spin = new Quaternion().setFromAxisAngle(axis, moved.length() / PICTURE_PER_RADIAN);
      this.moveTo({ turn: spin.multiply(this.pose.turn).normalize() }, 0);
    }
  }

  zoomBy(factor: number): void {
    const closest = Math.max(2.5, this.solid.k / 2);
    const zoom = clamp(this.pose.zoom * factor, LEAST_ZOOM, closest);
    this.adjust((pose) => ({ ...pose, zoom }));
  }

  /** Brings a place to the middle of the view. The flat view's pole goes to that place's face. */
  follow(position: Vector3, durationMs: number): void {
    const { centre } = this.solid.face(this.solid.pointTowards(position).face);
    const turn = this.facing(this.name === 'flat' ? centre : position);
    const pan = this.projection.project(position, turn).negate();
    this.moveTo({ turn, pan, zoom: this.goal.zoom }, durationMs);
  }

  /** Brings all of the flat view's disc back into view, unless the player has zoomed past that. */
  showWhole(durationMs: number): void {
    if (this.name !== 'flat' || this.goal.zoom > 1) return;
    this.moveTo({ turn: this.goal.turn, pan: new Vector2() }, durationMs);
  }

  /** Default zoom, with a place at the pole and in the middle of the view. */
  centreOn(position: Vector3, durationMs: number): void {
    this.moveTo({ turn: this.facing(position), zoom: 1, pan: new Vector2() }, durationMs);
  }

  /** Default zoom, square on to a face, with one of its edges level. */
  squareUp(face: number, durationMs: number): void {
    const { centre, corners } = this.solid.face(face);
    const turn = this.facing(centre);
    const { x, y } = corners[0].clone().applyQuaternion(turn);
    const [lean, sixth] = [Math.atan2(x, y), Math.PI / 3];
    const roll = new Quaternion().setFromAxisAngle(
      TOWARD_PLAYER,
      lean - Math.round(lean / sixth) * sixth,
    );
    this.moveTo({ turn: roll.multiply(turn), zoom: 1, pan: new Vector2() }, durationMs);
  }

  /**
   * Eases the flat view's pole to a face that the aim has entered, keeping the aimed point where
   * it is on screen. True if that starts a move.
   */
  trackAim(point: SurfacePoint, at: Point, durationMs: number): boolean {
    if (this.name !== 'flat') return false;
    const pole = TOWARD_PLAYER.clone().applyQuaternion(this.goal.turn.clone().invert());
    const hasEntered = this.solid.pointTowards(pole).face !== point.face;
    if (hasEntered)
      this.moveTo({ turn: this.facing(this.solid.face(point.face).centre) }, durationMs);
    this.anchor = { position: this.solid.positionOf(point), at };
    this.advance(performance.now());
    return hasEntered;
  }

  /** True while it is still gliding. */
  advance(now: number): boolean {
    const progress = this.glide.at(now);
    const t = easeOut(progress);
    const turn = this.from.turn.clone().slerp(this.goal.turn, t);
    const pan = this.from.pan.clone().lerp(this.goal.pan, t);
    this.pose = { turn, pan, zoom: lerp(this.from.zoom, this.goal.zoom, t) };
    if (this.anchor) {
      pan.subVectors(
        this.toPicture(this.anchor.at),
        this.projection.project(this.anchor.position, turn),
      );
    }
    if (progress === 1) [this.goal, this.anchor] = [this.pose, null];
    return progress < 1;
  }

  private adjust(change: (pose: Pose) => Pose): void {
    [this.pose, this.from, this.goal] = [change(this.pose), change(this.from), change(this.goal)];
  }

  private moveTo(change: Partial<Pose>, durationMs: number): void {
    [this.from, this.goal, this.anchor] = [this.pose, { ...this.pose, ...change }, null];
    this.glide.start(durationMs);
    this.advance(performance.now());
  }

  /** The least turn from where the camera is heading that puts a place toward the player. */
  private facing(position: Vector3): Quaternion {
    const inView = position.clone().normalize().applyQuaternion(this.goal.turn);
    return new Quaternion()
      .setFromUnitVectors(inView, TOWARD_PLAYER)
      .multiply(this.goal.turn)
      .normalize();
  }

  private toPicture(at: Point): Vector2 {
    return new Vector2(at.x - this.middle.x, this.middle.y - at.y).divideScalar(this.scale);
  }
}
