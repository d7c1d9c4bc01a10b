// Soft shadows on the wall and the floor, worked out once for each arrangement so that a frame
// only has to look them up. Everything in the room is an upright box, so its shadow from one
// direction is a hexagon; many directions add up to a window's penumbra and the sky's shade.

import { type Box3, Vector3 } from 'three';

/** Toward the window, which is to the left, in front and above. */
export const SUN = new Vector3(-0.66, 0.45, 0.6).normalize();

export const TEXELS_PER_INCH = 2;
const SUN_RAYS = 20;
const SUN_SPREAD = 0.05;
const SKY_RAYS = 44;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A rectangle of the wall or the floor. It runs along x, and up the wall or out across the floor. */
export interface Patch {
  surface: 'wall' | 'floor';
  /** Its corner nearest the foot of the wall, on the left. */
  corner: Vector3;
  width: number;
  length: number;
}

/** Two bytes a texel: how much of the sun is hidden there, and how much of the sky. */
export interface Shade {
  data: Uint8Array;
  columns: number;
  rows: number;
}

export function bakeShade(patch: Patch, boxes: Box3[]): Shade {
  const columns = 2 * Math.ceil((patch.width * TEXELS_PER_INCH) / 2);
  const rows = Math.ceil(patch.length * TEXELS_PER_INCH);
  const sun = blur(hidden(patch, boxes, sunRays(), columns, rows), columns);
  const sky = blur(blur(hidden(patch, boxes, skyRays(patch), columns, rows), columns), columns);
  const data = new Uint8Array(2 * sun.length);
  for (let at = 0; at < sun.length; at++) {
    data[2 * at] = Math.round(255 * (sun[at] ?? 0));
    data[2 * at + 1] = Math.round(255 * (sky[at] ?? 0));
  }
  return { data, columns, rows };
}

/** Points spread evenly over a disc of radius 1. */
function disc(count: number): [number, number][] {
  return Array.from({ length: count }, (_, index) => {
    const radius = Math.sqrt((index + 0.5) / count);
    return [radius * Math.cos(index * GOLDEN_ANGLE), radius * Math.sin(index * GOLDEN_ANGLE)];
  });
}

function sunRays(): Vector3[] {
  const across = new Vector3(0, 1, 0).cross(SUN).setLength(SUN_SPREAD);
  const up = SUN.clone().cross(across);
  return disc(SUN_RAYS).map(([a, b]) =>
    SUN.clone().addScaledVector(across, a).addScaledVector(up, b),
  );
}

/** Light from all over the room, more of it from above and in front. */
function skyRays({ surface }: Patch): Vector3[] {
  return disc(SKY_RAYS).map(([a, b]) => {
    const [x, along] = [0.94 * a, 0.22 + 0.72 * b];
    const out = Math.sqrt(1 - x * x - along * along);
    return surface === 'wall' ? new Vector3(x, along, out) : new Vector3(x, out, along);
  });
}

/** For each texel, the share of the rays that some box blocks. */
function hidden(patch: Patch, boxes: Box3[], rays: Vector3[], columns: number, rows: number) {
  const [along, out] = patch.surface === 'wall' ? (['y', 'z'] as const) : (['z', 'y'] as const);
  const inTexels = (point: Vector3) =>
    point.clone().sub(patch.corner).multiplyScalar(TEXELS_PER_INCH);
  const casters = boxes.map(({ min, max }) => ({ min: inTexels(min), max: inTexels(max) }));
  const share = new Float32Array(columns * rows);
  // Overlapping shadows of one ray must count once.
  const lastRay = new Uint8Array(columns * rows);

  rays.forEach((ray, index) => {
    const [slideX, slide] = [-ray.x / ray[out], -ray[along] / ray[out] || 1e-6];
    for (const { min, max } of casters) {
      const [near, far] = [min[out], max[out]];
      const first = Math.max(0, Math.round(min[along] + Math.min(near * slide, far * slide)));
      const last = Math.min(rows, Math.round(max[along] + Math.max(near * slide, far * slide)));
      for (let row = first; row < last; row++) {
        // The part of the box's depth whose shadow falls on this row.
        const a = (row + 0.5 - max[along]) / slide;
        const b = (row + 0.5 - min[along]) / slide;
        const from = Math.max(near, Math.min(a, b)) * slideX;
        const to = Math.min(far, Math.max(a, b)) * slideX;
        const start = row * columns + Math.max(0, Math.round(min.x + Math.min(from, to)));
        const end = row * columns + Math.min(columns, Math.round(max.x + Math.max(from, to)));
        for (let at = start; at < end; at++) {
          if (lastRay[at] === index + 1) continue;
          lastRay[at] = index + 1;
          share[at] = (share[at] ?? 0) + 1 / rays.length;
        }
      }
    }
  });
  return share;
}

/** Averages each texel with its neighbours, across and then along. */
function blur(values: Float32Array, columns: number): Float32Array {
  const pass = (source: Float32Array, step: number, span: number) => {
    const result = new Float32Array(source.length);
    for (let start = 0; start < source.length; start += span) {
      for (let at = start; at < start + span; at++) {
        const before = source[at - step < start ? at : at - step] ?? 0;
        const after = source[at + step < start + span ? at + step : at] ?? 0;
        result[at] = (before + (source[at] ?? 0) + after) / 3;
      }
    }
    return result;
  };
  return pass(pass(values, 1, columns), columns, values.length);
}
