import { boardGeometry } from '../../bridge/generated/cohesion';
import { Solid } from './solid';

const solids = new Map<number, Promise<Solid>>();

/** Each size's geometry crosses from Rust once. */
export function loadSolid(k: number): Promise<Solid> {
  const solid =
    solids.get(k) ??
    boardGeometry(k).then((bytes) => new Solid(k, new Float32Array(new Uint8Array(bytes).buffer)));
  solids.set(k, solid);
  return solid;
}
