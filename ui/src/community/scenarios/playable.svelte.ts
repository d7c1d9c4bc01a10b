import { keepCopy } from '../../bridge/community';
import type { PublishedScenario } from '../../bridge/types/PublishedScenario';
import { noteChange } from '../../library/listing.svelte';
import { quoted } from '../../shell/format';
import { toasts } from '../../shell/toasts.svelte';

export type Playable = Pick<PublishedScenario, 'uri' | 'cid' | 'name' | 'k' | 'occupied'>;

/** The published scenario that the player is choosing a level for. */
export const playable = $state<{ chosen: Playable | null }>({ chosen: null });

export function keep({ name, k, occupied }: Playable): void {
  keepCopy(name, { k, occupied }).then(() => {
    noteChange();
    toasts.say(`Kept ${quoted(name)} in your library.`);
  }, toasts.problem);
}
