import { takeUp, type ItemId } from '../bridge/generated/library';
import type { Merged, Work } from '../bridge/generated/shell';
import { capitalised, counted } from '../shell/format';
import { preferences } from '../shell/preferences.svelte';
import { prompts } from '../shell/prompts.svelte';
import { noteChange } from './listing.svelte';

export const listed = (words: string[]): string => new Intl.ListFormat('en-GB').format(words);

const rooms = (all: { work: Work }[]): string => listed(all.map(({ work }) => capitalised(work)));

/** Asks whose work the rooms should have, where both have some. Resolves to what to say. */
export async function finishImport(merged: Merged): Promise<string> {
  noteChange();
  if (merged.preferences) await preferences.store(merged.preferences);
  const differing = merged.work.filter(({ aside }) => aside !== null);
  const isSwitched = differing.length > 0 && (await prefersBackup(differing));
  if (isSwitched) for (const { aside } of differing) await takeUp(aside as ItemId);

  const restored = merged.work.filter(({ aside }) => isSwitched || aside === null);
  const parts = [
    ...(restored.length > 0 ? [`your work in ${rooms(restored)}`] : []),
    ...(merged.preferences ? ['the settings that you had not changed here'] : []),
  ];
  const sentences = [
    merged.added > 0 && `Added ${counted(merged.added, 'item')} from the backup.`,
    parts.length > 0 && `Restored ${parts.join(', and ')}.`,
    differing.length > 0 &&
      `${isSwitched ? 'This device’s' : 'The backup’s'} work in ${rooms(differing)} is under Set aside.`,
  ];
  return sentences.filter(Boolean).join(' ') || 'Everything in that backup is already here.';
}

const prefersBackup = (differing: { work: Work }[]): Promise<boolean> =>
  prompts.ask({
    title: 'Carry on from the backup?',
    message: `The backup and this device each have work in progress in ${rooms(differing)}. Choose which to use. Turnery keeps the other in the Library, under Set aside.`,
    accept: 'Use the backup’s',
    decline: 'Keep this device’s',
  });
