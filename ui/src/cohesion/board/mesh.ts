import {
  createBufferInfoFromArrays,
  createProgramInfo,
  createVAOFromBufferInfo,
  setUniforms,
  type ProgramInfo,
} from 'twgl.js';
import { EYE_DISTANCE } from './projection';
import lens from './shaders/lens.glsl?raw';

type Gl = WebGL2RenderingContext;

/** Each attribute's name, with its numbers. */
export type Vertex = Record<string, Iterable<number>>;

/** By their source. They stay compiled for the next visit to the room. */
const programs = new Map<string, ProgramInfo>();

function programOf(gl: Gl, sources: string[]): ProgramInfo {
  const key = sources.join();
  if (programs.size === 0) {
    gl.canvas.addEventListener('webglcontextlost', () => programs.clear(), { once: true });
  }
  const program = programs.get(key) ?? createProgramInfo(gl, sources);
  programs.set(key, program);
  return program;
}

/** Triangles and their shaders. Nothing is sent to the GPU until they are first drawn. */
export class Mesh {
  private readonly defines: Record<string, string> = { EYE_DISTANCE: EYE_DISTANCE.toFixed(1) };
  private program: ProgramInfo | null = null;
  private sent: { array: WebGLVertexArrayObject; free(): void } | null = null;

  constructor(
    private readonly shaders: [vertex: string, fragment: string],
    private vertices: Vertex[],
  ) {}

  define(values: Record<string, string>): void {
    Object.assign(this.defines, values);
    this.release();
  }

  replace(vertices: Vertex[]): void {
    this.vertices = vertices;
    this.sent?.free();
    this.sent = null;
  }

  draw(gl: Gl, uniforms: object): void {
    const program = (this.program ??= this.compile(gl));
    const { array } = (this.sent ??= this.send(gl, program));
    gl.useProgram(program.program);
    setUniforms(program, uniforms);
    gl.bindVertexArray(array);
    gl.drawArrays(gl.TRIANGLES, 0, this.vertices.length);
  }

  /** Frees what it has on the GPU. It can still be drawn. */
  release(): void {
    this.sent?.free();
    this.sent = this.program = null;
  }

  private compile(gl: Gl): ProgramInfo {
    const head = [
      '#version 300 es',
      'precision highp float;',
      'precision highp int;',
      ...Object.entries(this.defines).map(([name, value]) => `#define ${name} ${value}`),
      lens,
    ].join('\n');
    return programOf(
      gl,
      this.shaders.map((shader) => head + shader),
    );
  }

  private send(gl: Gl, program: ProgramInfo): NonNullable<Mesh['sent']> {
    const attributes = Object.keys(this.vertices[0] ?? {}).map((name) => {
      const data = this.vertices.flatMap((vertex) => [...(vertex[name] ?? [])]);
      return [name, { data, numComponents: data.length / this.vertices.length }] as const;
    });
    const buffers = createBufferInfoFromArrays(gl, Object.fromEntries(attributes));
    const array = createVAOFromBufferInfo(gl, program, buffers) as WebGLVertexArrayObject;
    const free = (): void => {
      gl.deleteVertexArray(array);
      for (const { buffer } of Object.values(buffers.attribs ?? {})) gl.deleteBuffer(buffer);
    };
    return { array, free };
  }
}
