import { Mesh, type Vertex } from './mesh';
import { annulus, bandDefines, solidVertices } from './vertices';
import flatFragment from './shaders/flat.frag?raw';
import flatVertex from './shaders/flat.vert?raw';
import ringFragment from './shaders/ring.frag?raw';
import ringVertex from './shaders/ring.vert?raw';
import shardsFragment from './shaders/shards.frag?raw';
import shardsVertex from './shaders/shards.vert?raw';
import solidFragment from './shaders/solid.frag?raw';
import solidVertex from './shaders/solid.vert?raw';
import surface from './shaders/surface.glsl?raw';
import { FACE_COUNT, type Solid } from './solid';
import type { BoardUniforms } from './uniforms';

type Gl = WebGL2RenderingContext;

/** Paints a board with WebGL alone, as three.js's renderer would add much to a launch. */
export class Painter {
  /** The shaders' own copy, a row for each face. It is sent again when it is marked stale. */
  private texture: { gl: Gl; tiles: WebGLTexture; isStale: boolean } | null = null;
  private readonly meshes: Record<'solid' | 'flat' | 'ring' | 'shards', Mesh>;

  constructor(
    solid: Solid,
    private readonly tiles: Uint8Array,
  ) {
    this.meshes = {
      solid: new Mesh([solidVertex, surface + solidFragment], solidVertices(solid)),
      flat: new Mesh([flatVertex, surface + flatFragment], annulus(0, 1.03, 16)),
      ring: new Mesh([ringVertex, ringFragment], annulus(0.78, 1.08, 24)),
      shards: new Mesh([shardsVertex, shardsFragment], []),
    };
    this.meshes.flat.define(bandDefines(solid));
  }

  noteNewTiles(): void {
    if (this.texture) this.texture.isStale = true;
  }

  /** Software rendering pays for both sides of a branch, so patterns are compiled in or out. */
  setPatterns(hasPatterns: boolean): void {
    const { solid, flat } = this.meshes;
    for (const mesh of [solid, flat]) mesh.define({ PATTERNS: hasPatterns ? '1' : '0' });
  }

  setShards(shards: Vertex[]): void {
    this.meshes.shards.replace(shards);
  }

  /** Undoes whatever another room has set, and forgets what a lost context held. */
  prepare(gl: Gl): void {
    this.release();
    // The solid is convex, so culling alone hides its far side.
    gl.disable(gl.DEPTH_TEST);
    gl.enable(gl.CULL_FACE);
    gl.cullFace(gl.BACK);
    gl.frontFace(gl.CCW);
    gl.blendEquation(gl.FUNC_ADD);
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.clearColor(0, 0, 0, 0);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  }

  paint(gl: Gl, uniforms: BoardUniforms): void {
    const { solid, flat, ring, shards } = this.meshes;
    uniforms.tiles = this.currentTiles(gl);
    gl.viewport(0, 0, gl.canvas.width, gl.canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.disable(gl.BLEND);
    (uniforms.isFlat ? flat : solid).draw(gl, uniforms);
    gl.enable(gl.BLEND);
    if (uniforms.ring) ring.draw(gl, uniforms);
    if (uniforms.progress < 1) shards.draw(gl, uniforms);
  }

  release(): void {
    this.texture?.gl.deleteTexture(this.texture.tiles);
    this.texture = null;
    for (const mesh of Object.values(this.meshes)) mesh.release();
  }

  private currentTiles(gl: Gl): WebGLTexture {
    const { TEXTURE_2D, RED_INTEGER, UNSIGNED_BYTE } = gl;
    const width = this.tiles.length / FACE_COUNT;
    if (!this.texture) {
      this.texture = { gl, tiles: gl.createTexture(), isStale: true };
      gl.bindTexture(TEXTURE_2D, this.texture.tiles);
      gl.texStorage2D(TEXTURE_2D, 1, gl.R8UI, width, FACE_COUNT);
      gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
      gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    }
    if (this.texture.isStale) {
      gl.bindTexture(TEXTURE_2D, this.texture.tiles);
      gl.texSubImage2D(
        TEXTURE_2D,
        0,
        0,
        0,
        width,
        FACE_COUNT,
        RED_INTEGER,
        UNSIGNED_BYTE,
        this.tiles,
      );
      this.texture.isStale = false;
    }
    return this.texture.tiles;
  }
}
