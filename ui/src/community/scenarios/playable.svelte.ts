import { keepCopy, type PublishedScenario } from '../../bridge/generated/community';
import { noteChange } from '../../library/listing.svelte';
import { showAction } from '../../library/saved';
import { quoted } from '../../shell/format';
import { toasts } from '../../shell/toasts.svelte';

type Playable = Pick<PublishedScenario, 'uri' | 'cid' | 'name' | 'k' | 'occupied'>;

/** The published scenario that the player is choosing a level for. */
export const playable = $state<{ chosen: Playable | null }>({ chosen: null });

export function keep({ uri, cid, name, k, occupied }: Playable): void {
  keepCopy(name, { k, occupied }, { uri, cid }).then(() => {
    noteChange();
    toasts.say(`${quoted(name)} is in your library.`, showAction('scenarios'));
  }, toasts.problem);
}
