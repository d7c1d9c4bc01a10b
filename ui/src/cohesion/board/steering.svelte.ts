import type { SurfacePoint } from '../../bridge/generated/cohesion';
import { device, motion } from '../../shell/device.svelte';
import { preferences } from '../../shell/preferences.svelte';
import type { GestureHandlers, Point } from '../../stage/gestures';
import { redraw } from '../../stage/stage';
import { Vector2 } from '../../stage/vectors';
import type { BoardScene } from './scene';
import { best } from './solid';

export interface Aimer {
  /** Where the aim is. */
  readonly point: SurfacePoint;
  /** A board that is only watched has neither of these. */
  aim?(point: SurfacePoint): void;
  place?(): void;
}

const DIRECTIONS = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] } as const;
export type Direction = keyof typeof DIRECTIONS;

const STEP_MS = 140;
const GLIDE_MS = 320;

/** Whether the board was last touched rather than pointed at. It outlives any one board. */
const lastUsed = $state({ touch: null as boolean | null });
export const isTouching = (): boolean => lastUsed.touch ?? device.isTouchFirst;
export const aimsAtCentre = (): boolean => isTouching() || preferences.current.centerAim;

/** Turns gestures and keys into aiming and camera moves. */
export class Steering {
  /** How far a run of steps in one direction has strayed sideways. */
  private drift = { direction: '', sideways: 0 };
  /** Where the aim has been since the pointer was pressed. */
  private trail: SurfacePoint[] = [];

  constructor(
    private readonly scene: BoardScene,
    private readonly aimer: Aimer,
  ) {}

  readonly gestures: GestureHandlers = {
    pointerKind: (isTouch) => {
      this.trail = [];
      const wasCentred = aimsAtCentre();
      lastUsed.touch = isTouch;
      // The board comes to the aim, so a first tap places the ghost that was showing.
      if (aimsAtCentre() && !wasCentred) this.bringAimToCentre(0);
    },
    hover: (at) => void (aimsAtCentre() || this.aimAt(at)),
    tap: (at) => {
      this.undoTremor();
      if (aimsAtCentre() || this.aimAt(at)) this.aimer.place?.();
    },
    drag: (_, by) => {
      if (aimsAtCentre()) this.trail.push(this.aimer.point);
      this.drag(by);
    },
    zoom: (factor) => this.zoom(factor),
  };

  readonly lookingGestures: GestureHandlers = {
    drag: (_, by) => this.drag(by, false),
    zoom: (factor) => this.zoom(factor),
  };

  drag(by: Point, aims = aimsAtCentre()): void {
    this.scene.lens.drag(by);
    if (aims) this.aimAt(this.scene.lens.middle);
    redraw();
  }

  zoom(factor: number): void {
    this.scene.lens.zoomBy(factor);
    redraw();
  }

  /** Moves the aim to the next cell in a direction on screen, and the view with it. */
  step(direction: Direction): void {
    const { solid, lens } = this.scene;
    const here = solid.cellAt(this.aimer.point);
    lens.follow(solid.centre(here), motion(STEP_MS));
    const wanted = new Vector2(...DIRECTIONS[direction]);
    const strayed = this.drift.direction === direction ? this.drift.sideways : 0;
    const steps = solid.neighbours(here).map((cell) => {
      const { x, y } = solid.centre(cell).sub(solid.centre(here)).applyQuaternion(lens.settledTurn);
      const stride = new Vector2(x, y).normalize();
      return { cell, ahead: stride.dot(wanted), sideways: strayed + stride.cross(wanted) };
    });
    // Triangles seldom have a neighbour straight ahead, so the steps zigzag about a line.
    const forward = steps.filter(({ ahead }) => ahead > 0.15);
    const { cell, sideways } = best(
      forward.length ? forward : steps,
      (to) => to.ahead - 0.4 * Math.abs(to.sideways),
    );
    this.drift = { direction, sideways };
    this.aimer.aim?.(solid.pointTowards(solid.centre(cell)));
    this.bringAimToCentre(STEP_MS);
  }

  /** Turns the view to the aim, unless it is well in sight already. */
  keepAimInView(): void {
    const { solid, lens } = this.scene;
    const inView = solid.positionOf(this.aimer.point).normalize().applyQuaternion(lens.settledTurn);
    if (inView.z < 0.8) this.bringAimToCentre();
  }

  bringAimToCentre(durationMs = GLIDE_MS): void {
    this.scene.lens.follow(this.scene.solid.positionOf(this.aimer.point), motion(durationMs));
    redraw();
  }

  /** Turns the view to a face, and takes the aim there. */
  turnTo(face: number): void {
    const { solid, lens } = this.scene;
    this.aimer.aim?.({ face, weights: [1 / 3, 1 / 3, 1 / 3] });
    lens.follow(solid.face(face).centre, motion(GLIDE_MS));
    redraw();
  }

  /** The pointer has left the board, so there is no aimed point to keep under it. */
  letGo(): void {
    if (aimsAtCentre()) return;
    this.scene.lens.showWhole(motion(GLIDE_MS));
    redraw();
  }

  recenter(): void {
    this.scene.lens.centreOn(this.scene.solid.positionOf(this.aimer.point), motion(GLIDE_MS));
    redraw();
  }

  resetView(): void {
    const { face } = this.aimer.point;
    this.scene.lens.squareUp(face, motion(GLIDE_MS));
    if (aimsAtCentre()) this.aimer.aim?.({ face, weights: [1 / 3, 1 / 3, 1 / 3] });
    redraw();
  }

  /** The board follows even a tap's tremor, but a tap is for the ghost that it landed on. */
  private undoTremor(): void {
    if (this.trail.length === 0) return;
    // Back by the same route, so that the heading is the same too.
    for (const point of this.trail.splice(0).reverse()) this.aimer.aim?.(point);
    this.bringAimToCentre(0);
  }

  /** Off the board nothing is aimed at, and the last footprint stays. */
  private aimAt(at: Point): boolean {
    const point = this.scene.lens.pick(at);
    if (!point) return false;
    this.aimer.aim?.(point);
    if (this.scene.lens.trackAim(point, at, motion(GLIDE_MS))) redraw();
    return true;
  }
}

export function toggleProjection(): void {
  preferences.update({ projection: preferences.current.projection === 'flat' ? 'solid' : 'flat' });
}
