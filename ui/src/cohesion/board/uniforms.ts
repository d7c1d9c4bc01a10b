import {
  DataTexture,
  Matrix3,
  RedIntegerFormat,
  ShaderMaterial,
  Vector2,
  Vector3,
  Vector4,
} from 'three';
import type { IUniform, ShaderMaterialParameters } from 'three';
import { EYE_DISTANCE } from './projection';
import lens from './shaders/lens.glsl?raw';
import { FACE_COUNT, type Solid } from './solid';

/** Some cells and their joints, as `Mark` in surface.glsl. */
export interface Mark {
  cells: number[];
  joints: number[];
}

export function markOf(cells: readonly number[], solid?: Solid): Mark {
  const padded = [0, 1, 2, 3].map((index) => cells[index] ?? -1);
  const jointsOf = (cell: number): number =>
    (cell < 0 || !solid ? [] : solid.neighbours(cell)).reduce(
      (bits, neighbour, edge) => bits + (cells.includes(neighbour) ? 1 << edge : 0),
      0,
    );
  return { cells: padded, joints: padded.map(jointsOf) };
}

/** The shaders work in sRGB throughout, so there is nothing to convert. */
export function rgb(hex: string): Vector3 {
  const value = parseInt(hex.slice(1), 16);
  return new Vector3(value >> 16, (value >> 8) & 255, value & 255).divideScalar(255);
}

export function tileTexture(tiles: Uint8Array): DataTexture {
  const texture = new DataTexture(tiles, tiles.length / FACE_COUNT, FACE_COUNT, RedIntegerFormat);
  texture.needsUpdate = true;
  return texture;
}

const uniform = <T>(value: T): IUniform<T> => ({ value });

/** One set serves every material of a board. */
export class BoardUniforms {
  turn = uniform(new Matrix3());
  pan = uniform(new Vector2());
  pictureScale = uniform(new Vector2());
  pixelRatio = uniform(1);
  isFlat = uniform(false);
  k = uniform(1);
  tiles = uniform(tileTexture(new Uint8Array(FACE_COUNT)));
  tileColours = uniform<Vector3[]>([]);
  boardColour = uniform(new Vector3());
  seamColour = uniform(new Vector3());
  aimedFace = uniform(-1);
  ghost = uniform(markOf([]));
  ghostColour = uniform(new Vector4());
  isBlocked = uniform(false);
  /** A bit for each face that the ghost would clear. */
  glowing = uniform(0);
  holeColour = uniform(new Vector3());
  ring = uniform(new Vector4());
  ringColour = uniform(new Vector3());
  timeLeft = uniform(1);
  suggestion = uniform(markOf([]));
  suggestionColour = uniform(new Vector3());
  landed = uniform(markOf([]));
  landing = uniform(0);
  progress = uniform(0);
}

export function boardMaterial(
  uniforms: BoardUniforms,
  vertex: string,
  fragment: string,
  options: ShaderMaterialParameters = {},
): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { ...uniforms },
    defines: { EYE_DISTANCE: EYE_DISTANCE.toFixed(1) },
    vertexShader: lens + vertex,
    fragmentShader: lens + fragment,
    // The solid is convex, so culling alone hides its far side.
    depthTest: false,
    ...options,
  });
}
