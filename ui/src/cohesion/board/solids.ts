import { boardGeometry } from '../../bridge/cohesion';
import { Solid } from './solid';

const solids = new Map<number, Promise<Solid>>();

/** Each size's geometry crosses from Rust once. */
export function loadSolid(k: number): Promise<Solid> {
  const solid = solids.get(k) ?? boardGeometry(k).then((numbers) => new Solid(k, numbers));
  solids.set(k, solid);
  return solid;
}
