import { saveGame, saveScenario } from '../../bridge/cohesion';
import { navigation } from '../../shell/navigation.svelte';
import { prompts, type Prompt } from '../../shell/prompts.svelte';
import { toasts } from '../../shell/toasts.svelte';
import type { Table } from './table.svelte';

async function promptSave(
  table: Table,
  tab: string,
  prompt: Omit<Prompt, 'accept'>,
): Promise<void> {
  const [isSaved] = await Promise.all([prompts.ask({ ...prompt, accept: 'Save' }), table.settle()]);
  const show = { label: 'Show', run: () => navigation.go('library', { tab }) };
  if (isSaved) toasts.say('Saved in the Library.', show);
}

export function promptSaveGame(table: Table): void {
  const { timed } = table;
  const assisted =
    'A saved game can be retried, so a run opened from one counts as assisted and cannot be ranked.';
  void promptSave(table, 'saved', {
    title: 'Save game',
    message: timed ? `${assisted} This run, played on from here, is not affected.` : undefined,
    name: {
      initial: timed ? `Level ${timed.level}, seed ${timed.seed}` : 'Free play',
      submit: saveGame,
    },
  });
}

export function promptSaveScenario(table: Table): void {
  void promptSave(table, 'scenarios', {
    title: 'Save scenario',
    message: 'Keeps this board, to play timed from any level or to go on editing.',
    name: { initial: '', submit: saveScenario },
  });
}
