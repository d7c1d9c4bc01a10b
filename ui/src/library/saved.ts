import { navigation } from '../shell/navigation.svelte';
import { prompts, type Prompt } from '../shell/prompts.svelte';
import { toasts } from '../shell/toasts.svelte';

/** Asks for a name to save something under, and then offers to show it on its tab of the Library. */
export async function saveAs(
  title: string,
  tab: string,
  name: Prompt['name'],
  message?: string,
): Promise<void> {
  if (!(await prompts.ask({ title, message, accept: 'Save', name }))) return;
  const run = (): void => navigation.go('library', { tab });
  toasts.say('Saved to the Library.', { label: 'Show', run });
}
