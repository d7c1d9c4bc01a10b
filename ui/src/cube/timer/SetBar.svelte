<!-- Chooses the practice set, and holds what can be done with sets. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import FileUp from '@lucide/svelte/icons/file-up';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Sheet from '@lucide/svelte/icons/sheet';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import {
    editLog,
    exportSolves,
    type CubeLog,
    type CubePastImport,
  } from '../../bridge/generated/cube';
  import { exportFile } from '../../library/saved';
  import { isTabbing } from '../../shell/focus';
  import { counted, formatMoment, formatNumber, quoted } from '../../shell/format';
  import type { Action } from '../../shell/menu';
  import Menu from '../../shell/Menu.svelte';
  import { prompts } from '../../shell/prompts.svelte';
  import { startImport } from './ImportDialog.svelte';
  import { edit, editWithUndo, undoImport } from './logbook.svelte';

  const { log, disabled }: { log: CubeLog; disabled: boolean } = $props();

  /** The chooser would swallow the turn keys. Someone tabbing through keeps their place. */
  function choose(chooser: HTMLSelectElement): void {
    edit({ type: 'choose', set: chooser.value });
    if (!isTabbing()) chooser.blur();
  }

  function askName(
    type: 'newSet' | 'renameSet',
    title: string,
    accept: string,
    initial = '',
  ): void {
    const submit = (name: string): Promise<void> => editLog({ type, name });
    void prompts.ask({ title, accept, name: { initial, submit } });
  }

  function remove(): void {
    const { id: set, name } = log.current;
    editWithUndo({ type: 'deleteSet' }, { type: 'restoreSet', set }, `Deleted ${quoted(name)}.`);
  }

  async function askToUndo({ id, solves, atMs }: CubePastImport): Promise<void> {
    const what = `the ${counted(solves, 'solve')} that you imported on ${formatMoment(atMs)}`;
    const message = `This removes ${what}, with any changes to them. Your other solves stay.`;
    if (await prompts.ask({ title: 'Undo the import?', message, accept: 'Undo import' })) {
      undoImport(id);
    }
  }

  const undoing = (past: CubePastImport | null): Action[] =>
    past ? [{ label: 'Undo last import', icon: Undo, run: () => askToUndo(past) }] : [];

  const actions: Action[] = $derived([
    { label: 'New set', icon: Plus, run: () => askName('newSet', 'New practice set', 'Create') },
    {
      label: 'Rename set',
      icon: Pencil,
      run: () => askName('renameSet', 'Rename set', 'Rename', log.current.name),
    },
    { label: 'Delete set', icon: Trash, run: remove },
    { label: 'Import solves', icon: FileUp, run: startImport },
    ...undoing(log.lastImport),
    {
      label: 'Export all for csTimer',
      icon: FileDown,
      run: () => exportFile(exportSolves('json')),
    },
    { label: 'Export this set as CSV', icon: Sheet, run: () => exportFile(exportSolves('csv')) },
  ]);
</script>

<div class="sets grid ended">
  <select
    class="input"
    aria-label="Practice set"
    value={log.current.id}
    {disabled}
    onchange={(event) => choose(event.currentTarget)}
  >
    {#each log.sets as { id, name, puzzle, solves } (id)}
      <option value={id}>{name} · {puzzle} · {formatNumber(solves)}</option>
    {/each}
  </select>
  <Menu label="Sets and files" actions={actions.map((action) => ({ ...action, disabled }))} />
</div>

<style>
  .sets {
    gap: var(--space-1);
  }

  select {
    font-weight: 600;
    text-overflow: ellipsis;
  }
</style>
