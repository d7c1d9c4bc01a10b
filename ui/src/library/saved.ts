import { libraryTrouble } from '../bridge/generated/library';
import { navigation } from '../shell/navigation.svelte';
import { prompts, type Prompt } from '../shell/prompts.svelte';
import { toasts, type Toast } from '../shell/toasts.svelte';
import { showNewest } from './listing.svelte';

/** Asks for a name to save something under, and then offers to show it on its tab of the Library. */
export async function saveAs(
  title: string,
  tab: string,
  name: Prompt['name'],
  message?: string,
): Promise<void> {
  if (!(await prompts.ask({ title, message, accept: 'Save', name }))) return;
  if (await libraryTrouble()) toasts.say('It will be saved once the library can be written.');
  else toasts.say('Saved to the Library.', showAction(tab));
}

/** A toast's way to an item that has just been added. */
export function showAction(tab: string): Toast['action'] {
  const run = (): void => {
    navigation.go('library', { tab });
    showNewest();
  };
  return { label: 'Show', run };
}
