import type { CubeAlgorithm } from '../../bridge/types/CubeAlgorithm';
import { navigation } from '../../shell/navigation.svelte';
import { tab } from '../tabs.svelte';

/** What is typed in the algorithm box. It outlives the page. */
export const box = $state({
  setup: '',
  alg: '',
  /** It came from a link or the Library, and has yet to be put on the cube. */
  isArriving: false,
});

export function openAlgorithm(algorithm: CubeAlgorithm): void {
  Object.assign(box, algorithm, { isArriving: true });
  tab.current = 'algorithms';
  navigation.go('cube');
}
