import { keepCopy, type Playable } from '../../bridge/community';
import { noteChange } from '../../library/listing.svelte';
import { showAction } from '../../library/saved';
import { quoted } from '../../shell/format';
import { toasts } from '../../shell/toasts.svelte';

/** The published scenario that the player is choosing a level for. */
export const playable = $state<{ chosen: Playable | null }>({ chosen: null });

export function keep(scenario: Playable): void {
  keepCopy(scenario).then(() => {
    noteChange();
    toasts.say(`${quoted(scenario.name)} is in your library.`, showAction('scenarios'));
  }, toasts.problem);
}
