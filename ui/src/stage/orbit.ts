import { MathUtils, Vector3, type PerspectiveCamera } from 'three';
import type { Point } from './gestures';
import { easeInOut, Tween } from './tween';

/** Angles in radians. Azimuth 0 looks from +z; zoom 1 just frames the subject. */
export interface Pose {
  azimuth: number;
  elevation: number;
  zoom: number;
}

export interface OrbitLimits {
  elevation: readonly [number, number];
  zoom: readonly [number, number];
}

const RADIANS_PER_PIXEL = 0.008;

/** A camera that circles a subject and stays upright. */
export class Orbit {
  readonly target = new Vector3();
  private from: Pose;
  private goal: Pose;
  private readonly glide = new Tween();

  constructor(
    start: Pose,
    private readonly limits: OrbitLimits,
  ) {
    this.from = this.goal = start;
  }

  pose(now = performance.now()): Pose {
    const t = easeInOut(this.glide.at(now));
    const mix = (key: keyof Pose): number => MathUtils.lerp(this.from[key], this.goal[key], t);
    return { azimuth: mix('azimuth'), elevation: mix('elevation'), zoom: mix('zoom') };
  }

  drag(by: Point): void {
    const { azimuth, elevation } = this.pose();
    const [right, down] = [by.x * RADIANS_PER_PIXEL, by.y * RADIANS_PER_PIXEL];
    this.moveTo({ azimuth: azimuth - right, elevation: elevation + down });
  }

  zoomBy(factor: number): void {
    this.moveTo({ zoom: this.pose().zoom * factor });
  }

  /** Goes the shorter way round, within the limits. */
  moveTo(change: Partial<Pose>, durationMs = 0): void {
    this.from = this.pose();
    const { azimuth, elevation, zoom } = { ...this.from, ...change };
    const turn = MathUtils.euclideanModulo(azimuth - this.from.azimuth + Math.PI, 2 * Math.PI);
    this.goal = {
      azimuth: this.from.azimuth + turn - Math.PI,
      elevation: MathUtils.clamp(elevation, ...this.limits.elevation),
      zoom: MathUtils.clamp(zoom, ...this.limits.zoom),
    };
    this.glide.start(durationMs);
  }

  /** Places the camera `distance` from the target at zoom 1. True while it is still gliding. */
  place(camera: PerspectiveCamera, distance: number, now: number): boolean {
    const { azimuth, elevation, zoom } = this.pose(now);
    camera.position.setFromSphericalCoords(distance / zoom, Math.PI / 2 - elevation, azimuth);
    camera.position.add(this.target);
    camera.lookAt(this.target);
    camera.updateMatrixWorld();
    return this.glide.at(now) < 1;
  }
}

/** How far a camera must stand for a sphere of this radius to fit its narrower side. */
export function framingDistance(camera: PerspectiveCamera, radius: number): number {
  const halfHeight = Math.tan(MathUtils.degToRad(camera.fov) / 2);
  return radius / Math.sin(Math.atan(halfHeight * Math.min(camera.aspect, 1)));
}
