import {
  BufferGeometry,
  CircleGeometry,
  Float32BufferAttribute,
  Mesh,
  RingGeometry,
  type Vector3,
} from 'three';
import type { Matrix3, ShaderMaterial } from 'three';
import flatFragment from './shaders/flat.frag?raw';
import flatVertex from './shaders/flat.vert?raw';
import ringFragment from './shaders/ring.frag?raw';
import ringVertex from './shaders/ring.vert?raw';
import shardsFragment from './shaders/shards.frag?raw';
import shardsVertex from './shaders/shards.vert?raw';
import solidFragment from './shaders/solid.frag?raw';
import solidVertex from './shaders/solid.vert?raw';
import surface from './shaders/surface.glsl?raw';
import { best, type Solid } from './solid';
import { boardMaterial, type BoardUniforms } from './uniforms';

export type BoardMesh = Mesh<BufferGeometry, ShaderMaterial>;

/** A geometry from one record for each vertex, of attribute names to their numbers. */
function geometryOf(vertices: Record<string, Iterable<number>>[]): BufferGeometry {
  const geometry = new BufferGeometry();
  for (const name of Object.keys(vertices[0] ?? {})) {
    const numbers = vertices.flatMap((vertex) => [...(vertex[name] ?? [])]);
    geometry.setAttribute(
      name,
      new Float32BufferAttribute(numbers, numbers.length / vertices.length),
    );
  }
  return geometry;
}

/** The twenty faces, which are the same at every k. */
export function solidGeometry(solid: Solid): BufferGeometry {
  const vertices = solid.faces.flatMap(({ corners, normal, centre }, face) => {
    const normalsBeyond = corners.flatMap((corner) => {
      const pastTheEdge = centre.clone().multiplyScalar(2).sub(corner);
      return [...best(solid.faces, (other) => other.normal.dot(pastTheEdge)).normal];
    });
    return corners.map((position, corner) => {
      const weights = [0, 1, 2].map((other) => Number(other === corner));
      return { position, normal, weights, normalsBeyond, face: [face] };
    });
  });
  return geometryOf(vertices);
}

/** Compiled into the flat view's shader: a software renderer reads uniforms anew for each pixel. */
export function bandDefines({ faces }: Solid): Record<string, string> {
  const firstOfEach = faces.filter((_, face) => face % 5 === 0);
  const glsl = (type: string, value: Vector3 | Matrix3): string =>
    `${type}(${value
      .toArray()
      .map((part) => part.toFixed(6))
      .join()})`;
  return {
    BAND_NORMALS: firstOfEach.map(({ normal }) => glsl('vec3', normal)).join(),
    BAND_MAPS: firstOfEach.map(({ toWeights }) => glsl('mat3', toWeights)).join(),
  };
}

/** The cells of cleared faces, each in the colour that it had. */
export function shardGeometry(
  solid: Solid,
  faces: readonly number[],
  tintOf: (cell: number) => Vector3,
): BufferGeometry {
  const vertices = faces.flatMap((face) =>
    solid.cellsOf(face).flatMap((cell) => {
      const shared = {
        cellCentre: solid.centre(cell),
        faceCentre: solid.face(face).centre,
        tint: tintOf(cell),
      };
      return solid.corners(cell).map((position) => ({ position, ...shared }));
    }),
  );
  return geometryOf(vertices);
}

export function createMeshes(
  uniforms: BoardUniforms,
): Record<'solid' | 'flat' | 'shards' | 'ring', BoardMesh> {
  const mesh = (material: ShaderMaterial, geometry = new BufferGeometry()): BoardMesh =>
    // The shaders place the vertices, so three.js cannot tell what is in view.
    Object.assign(new Mesh(geometry, material), { frustumCulled: false, visible: false });
  return {
    solid: mesh(boardMaterial(uniforms, solidVertex, surface + solidFragment)),
    flat: mesh(
      boardMaterial(uniforms, flatVertex, surface + flatFragment),
      new CircleGeometry(1.03, 16),
    ),
    ring: mesh(
      boardMaterial(uniforms, ringVertex, ringFragment, { transparent: true }),
      new RingGeometry(0.78, 1.08, 24),
    ),
    shards: mesh(boardMaterial(uniforms, shardsVertex, shardsFragment, { transparent: true })),
  };
}

export function replaceGeometry(mesh: BoardMesh, geometry: BufferGeometry): void {
  mesh.geometry.dispose();
  mesh.geometry = geometry;
}
