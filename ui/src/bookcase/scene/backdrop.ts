// The room: walls, skirting and floor. They fill most of the picture, so they have a small shader
// of their own in place of real lights.

import {
  type Box3,
  BoxGeometry,
  type BufferGeometry,
  Color,
  DataTexture,
  Group,
  LinearFilter,
  Mesh,
  PlaneGeometry,
  RGFormat,
  ShaderMaterial,
  Vector3,
  Vector4,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { BookcaseFootprint } from '../../bridge/generated/bookcase';
import { planks, TILE } from './planks';
import { bakeShade, type Patch, SUN, TEXELS_PER_INCH } from './shadows';

const SKIRTING = { height: 4.5, thickness: 0.55 };
/** The side walls stand this far from the middle, clear of the longest row. */
const HALF_ROOM = 230;
const FAR = 6000;
/** How far to each side of the row its shadows are worked out. */
const SHADE_MARGIN = 42;

const vertexShader = /* glsl */ `
  varying vec3 point;
  varying vec3 facing;
  void main() {
    point = position;
    facing = normal;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  uniform vec3 paint;
  uniform vec3 sun;
  uniform vec3 row; // left, right, height
  uniform sampler2D shade;
  uniform vec4 shadeArea;
  uniform sampler2D boards;
  varying vec3 point;
  varying vec3 facing;

  float between(float from, float to, float soft, float x) {
    return clamp(min(x - from, to - x) / soft + 0.5, 0.0, 1.0);
  }

  // The window's light always covers the row; its other panes fall to the right.
  float panes() {
    vec2 onWall = point.xy - sun.xy * point.z / sun.z;
    float slope = -sun.y / sun.x;
    float x = onWall.x - row.y;
    float y = onWall.y + slope * x;
    float tall = between(slope * (row.x - row.y) - 42.0, row.z + 16.0, 9.0, y);
    float wide = between(row.x - row.y - 13.0, 64.0, 7.0, x) - 0.7 * between(26.0, 30.5, 4.5, x);
    return smoothstep(0.0, 1.0, tall) * smoothstep(0.0, 1.0, wide);
  }

  void main() {
    #ifdef FLOOR
      vec2 place = point.xz;
      vec3 albedo = paint * texture2D(boards, place / vec2(${TILE.join('.0, ')}.0)).r * 1.275;
      float corner = 0.3 / (1.0 + point.z * 0.22);
    #else
      vec2 place = point.xy;
      vec3 albedo = paint;
      float corner = 0.2 / (1.0 + point.y * 0.09) - 0.3 * facing.y + 0.1 * abs(facing.x);
    #endif
    vec2 at = (place - shadeArea.xy) / shadeArea.zw;
    vec2 hidden = texture2D(shade, at).rg * min(1.0, 6.0 * (1.0 - at.y)) * between(0.08, 0.92, 0.16, at.x);
    hidden = max(hidden, 0.0);

    vec3 away = (point - vec3(row.x, 40.0, 10.0)) / (row.y - row.x + 95.0);
    float glow = 0.4 + 0.32 / (1.0 + dot(away, away));
    vec3 light = vec3(0.98, 0.99, 1.03) * glow * (1.0 - corner) * (1.0 - 0.8 * hidden.g);
    float direct = facing.x == 0.0 ? dot(facing, sun) * panes() * (1.0 - hidden.r) : 0.0;
    light += vec3(0.8, 0.71, 0.58) * direct;

    vec3 colour = albedo * light;
    vec3 over = max(colour - 0.8, 0.0);
    gl_FragColor = linearToOutputTexel(vec4(colour - over + over / (1.0 + 5.0 * over), 1.0));
    // A little grain keeps the gradients from banding.
    gl_FragColor.rgb += (fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584)))) - 0.5) / 170.0;
  }`;

/** Its origin is the foot of the back wall. */
export class Backdrop extends Group {
  private readonly row = { value: new Vector3() };
  private readonly boards = { value: planks() };
  private readonly shades = { wall: shadeUniforms(), floor: shadeUniforms() };
  private readonly paints = { wall: new Color(), skirting: new Color(), floor: new Color() };

  constructor() {
    super();
    const { height, thickness } = SKIRTING;
    const wall = () => new PlaneGeometry(FAR, FAR).translate(0, FAR / 2, 0);
    const skirting = () => new BoxGeometry(FAR, height, 2 * thickness).translate(0, height / 2, 0);
    const floor = new PlaneGeometry(2 * FAR, FAR).rotateX(-Math.PI / 2).translate(0, 0, FAR / 2);
    this.add(
      this.surface(aroundRoom(skirting), this.paints.skirting, 'wall'),
      this.surface(floor, this.paints.floor, 'floor'),
      this.surface(aroundRoom(wall), this.paints.wall, 'wall'),
    );
  }

  paint(wall: string, floor: string): void {
    this.paints.wall.set(`#${wall}`);
    this.paints.skirting.set(`#${wall}`).multiplyScalar(1.14).addScalar(0.006);
    this.paints.floor.set(`#${floor}`);
  }

  /** Stands the skirting against the back of the row, and casts the shadows of `boxes`. */
  surround({ left, width, back, height }: BookcaseFootprint, boxes: Box3[]): void {
    this.position.z = back - SKIRTING.thickness - 0.05;
    this.row.value.set(left, left + width, height);
    const corner = new Vector3(left - SHADE_MARGIN, 0, this.position.z);
    const patch = { corner, width: width + 2 * SHADE_MARGIN };
    this.bake({ ...patch, surface: 'wall', length: height + 16 }, boxes);
    this.bake({ ...patch, surface: 'floor', length: 56 }, boxes);
  }

  disposeTextures(): void {
    for (const { value } of [this.boards, this.shades.wall.shade, this.shades.floor.shade])
      value.dispose();
  }

  private bake(patch: Patch, boxes: Box3[]): void {
    const { data, columns, rows } = bakeShade(patch, boxes);
    const { shade, shadeArea } = this.shades[patch.surface];
    shade.value.dispose();
    shade.value = new DataTexture(data, columns, rows, RGFormat);
    shade.value.magFilter = shade.value.minFilter = LinearFilter;
    shade.value.needsUpdate = true;
    shadeArea.value.set(patch.corner.x, 0, columns / TEXELS_PER_INCH, rows / TEXELS_PER_INCH);
  }

  private surface(geometry: BufferGeometry, paint: Color, surface: Patch['surface']): Mesh {
    const uniforms = {
      ...this.shades[surface],
      paint: { value: paint },
      sun: { value: SUN },
      row: this.row,
      boards: this.boards,
    };
    const defines = { FLOOR: surface === 'floor' };
    const mesh = new Mesh(
      geometry,
      new ShaderMaterial({ vertexShader, fragmentShader, uniforms, defines }),
    );
    // Drawn after the furniture, so that what it covers is never shaded.
    mesh.renderOrder = 1;
    return mesh;
  }
}

function shadeUniforms() {
  return { shade: { value: new DataTexture() }, shadeArea: { value: new Vector4() } };
}

/** One piece along the back wall and one along each side, all facing in. */
function aroundRoom(piece: () => BufferGeometry): BufferGeometry {
  const side = (sign: number) =>
    piece()
      .rotateY((-sign * Math.PI) / 2)
      .translate(sign * HALF_ROOM, 0, FAR / 2);
  return mergeGeometries([piece(), side(-1), side(1)]);
}
