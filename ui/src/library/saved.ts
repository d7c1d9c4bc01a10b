import { libraryTrouble } from '../bridge/generated/library';
import type { FileId } from '../bridge/generated/shell';
import { saveFile } from '../bridge/transport';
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

/** Asks where to put a file that Rust is making, and says how that went. */
export async function exportFile(file: Promise<FileId>, done = 'Exported.'): Promise<void> {
  if (await file.then(saveFile).catch(toasts.problem)) toasts.say(done);
}

/** A toast's way to an item that has just been added. */
export function showAction(tab: string): Toast['action'] {
  const run = (): void => {
    navigation.go('library', { tab });
    showNewest();
  };
  return { label: 'Show', run };
}
