import { saveGame, saveScenario } from '../../bridge/generated/cohesion';
import { saveAs } from '../../library/saved';
import type { Table } from './table.svelte';

const ASSISTED =
  'A saved game can be retried, so a run opened from one counts as assisted and cannot be ranked.';

export function promptSaveGame(table: Table): void {
  const { timed } = table;
  const initial = timed ? `Level ${timed.level}, seed ${timed.seed}` : 'Free play';
  const about = timed ? `${ASSISTED} This run, played on from here, is not affected.` : undefined;
  void saveAs('Save game', 'saved', { initial, submit: saveGame }, about);
}

export function promptSaveScenario(): void {
  const about = 'Keeps this board, to play timed from any level or to go on editing.';
  void saveAs('Save scenario', 'scenarios', { initial: '', submit: saveScenario }, about);
}
