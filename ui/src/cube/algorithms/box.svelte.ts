import type { CubeAlgorithm } from '../../bridge/generated/cube';
import { navigation } from '../../shell/navigation.svelte';

/** What is typed in the algorithm box. It is one of the room's drafts. */
export const box = $state({
  setup: '',
  alg: '',
  /** What last came from a link or the Library, or was saved there. */
  saved: null as CubeAlgorithm | null,
  /** It has been opened, and has yet to be put in the box and on the cube. */
  arriving: null as CubeAlgorithm | null,
});

export function openAlgorithm(algorithm: CubeAlgorithm): void {
  box.arriving = algorithm;
  navigation.go('cube', { tab: 'algorithms' });
}

/** Opens the algorithm of an address that was put in one field. Only the other has work to lose. */
export function openAddress(field: keyof CubeAlgorithm, algorithm: CubeAlgorithm): void {
  const other = field === 'alg' ? 'setup' : 'alg';
  box[field] = box.saved?.[other] === box[other] ? box.saved[field] : '';
  openAlgorithm(algorithm);
}
