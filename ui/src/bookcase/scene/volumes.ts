// The user's books, lying flat and to scale, in one draw call.

import {
  type Box3,
  BoxGeometry,
  Color,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  MeshLambertMaterial,
} from 'three';
import type { BookcaseStack } from '../../bridge/generated/bookcase';
import { filling, inRoom, type Piece, placement, standing } from './pieces';
import { paintSpines } from './spines';

/** How far in from a shelf's outer edge the spines line up. */
const SET_BACK = 0.9;

export class Volumes extends Group {
  private readonly material = bookCloth();
  private mesh: InstancedMesh | undefined;
  private stacks: BookcaseStack[] = [];

  stack(stacks: BookcaseStack[]): void {
    this.mesh?.removeFromParent().dispose();
    this.mesh?.geometry.dispose();
    this.material.map?.dispose();
    this.mesh = undefined;
    this.stacks = stacks.filter(({ books }) => books.length > 0);
    if (this.stacks.length === 0) return;

    const books = this.stacks.flatMap((stack) => stack.books);
    const { texture, areas } = paintSpines(this.stacks, getComputedStyle(document.body).fontFamily);
    const covers = books.flatMap(({ cover, size }) => [...new Color(`#${cover}`), size[1]]);
    const geometry = new BoxGeometry()
      .setAttribute('spine', new InstancedBufferAttribute(areas, 4))
      .setAttribute('cover', new InstancedBufferAttribute(new Float32Array(covers), 4));
    this.material.map = texture;
    this.mesh = new InstancedMesh(geometry, this.material, books.length);
    this.mesh.castShadow = this.mesh.receiveShadow = true;
    this.mesh.frustumCulled = false;
    this.add(this.mesh);
  }

  /** Lays each stack on its shelf, wherever that now points. */
  place(pieces: Piece[]): void {
    if (!this.mesh) return;
    let index = 0;
    for (const stack of this.stacks) {
      const shelf = shelfOf(stack, pieces);
      let bottom = shelf?.box.max.y ?? 0;
      for (const { size } of stack.books) {
        // No hand stacks books dead straight.
        const askew = new Matrix4()
          .makeRotationY(0.035 * Math.sin(index * 12.9))
          .setPosition(0.16 * Math.sin(index * 7.3), 0, 0);
        const place = shelf
          ? placement(shelf).multiply(filling(lying(size, shelf, bottom)).premultiply(askew))
          : askew.makeScale(0, 0, 0);
        this.mesh.setMatrixAt(index++, place);
        bottom += size[1];
      }
    }
    this.mesh.instanceMatrix.needsUpdate = true;
  }

  /** One box around each stack, with the shelf that it lies on. */
  bounds(pieces: Piece[]): { shelf: Piece; box: Box3 }[] {
    return this.stacks.flatMap((stack) => {
      const [shelf, lowest] = [shelfOf(stack, pieces), stack.books[0]];
      if (!shelf || !lowest) return [];
      const box = lying([lowest.size[0], stack.inches, lowest.size[2]], shelf, shelf.box.max.y);
      return { shelf, box: inRoom(shelf, box) };
    });
  }
}

function shelfOf({ spot }: BookcaseStack, pieces: Piece[]): Piece | undefined {
  return pieces.find(({ unit, shelf }) => unit === spot.unit && shelf === spot.shelf);
}

function lying(size: [number, number, number], shelf: Piece, bottom: number): Box3 {
  return standing(size, bottom, shelf.box.max.z - SET_BACK - size[2] / 2);
}

/** Paints a cube as a book: a spine from the texture, two boards, and page edges between them. */
function bookCloth(): MeshLambertMaterial {
  const material = new MeshLambertMaterial();
  const varyings = 'varying vec4 vCover; varying vec3 vSide; varying float vUp;\n';
  material.onBeforeCompile = (shader) => {
    shader.vertexShader =
      `attribute vec4 spine; attribute vec4 cover; ${varyings}${shader.vertexShader}`.replace(
        '#include <uv_vertex>',
        'vMapUv = spine.xy + uv * spine.zw; vCover = cover; vSide = normal; vUp = position.y;',
      );
    shader.fragmentShader = `${varyings}${shader.fragmentShader}`.replace(
      '#include <map_fragment>',
      /* glsl */ `
      float fromBoard = (0.5 - abs(vUp)) * vCover.a;
      vec3 spine = texture2D(map, vMapUv, -0.6).rgb * (0.7 + 0.3 * smoothstep(0.0, 0.14, fromBoard));
      vec3 paper = vec3(0.84, 0.78, 0.64) * (0.8 + 0.2 * smoothstep(0.05, 0.3, fromBoard));
      vec3 edge = mix(vCover.rgb, paper, smoothstep(0.03, 0.11, fromBoard));
      diffuseColor.rgb = vSide.z > 0.5 ? spine : edge;`,
    );
  };
  return material;
}
