import { openInViewer, type Watch } from '../../bridge/generated/cohesion';
import { navigation } from '../../shell/navigation.svelte';
import { toasts } from '../../shell/toasts.svelte';

/** Opens a run in the replay viewer, perhaps with its review under way. */
export function watch(run: Watch, start: 'play' | 'review' = 'play'): void {
  openInViewer(run).then(() => navigation.go('viewer', { start }), toasts.problem);
}
