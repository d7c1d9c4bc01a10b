import { openInViewer, type Watch } from '../../bridge/generated/cohesion';
import { getRun } from '../../bridge/generated/community';
import { navigation, type Params } from '../../shell/navigation.svelte';
import { toasts } from '../../shell/toasts.svelte';

/** Where a run can be found again, after a reload or a step through the history. */
type Source = Watch | { type: 'published'; id: string };

/** The source of the run that Rust's viewer holds. */
let shown: string | undefined;

function addressOf(source: Source): string | undefined {
  if (source.type === 'published') return `watch/${source.id}`;
  return source.type === 'link' ? `cohesion?run=${source.code}` : undefined;
}

/** Opens a run in the replay viewer, perhaps with its review under way. */
export function watch(run: Watch, start: 'play' | 'review' = 'play', source: Source = run): void {
  openInViewer(run).then(() => {
    shown = JSON.stringify(source);
    navigation.go('viewer', { start, source: shown, address: addressOf(source) });
  }, toasts.problem);
}

/** Makes sure that the viewer holds the run that a step of the history is about. */
export async function watchAgain({ source: wanted }: Params): Promise<void> {
  if (!wanted || wanted === shown) return;
  const source = JSON.parse(wanted) as Source;
  if (source.type === 'published') {
    const [{ name }, json] = await getRun(source.id);
    await openInViewer({ type: 'file', title: name, json });
  } else await openInViewer(source);
  shown = wanted;
}
