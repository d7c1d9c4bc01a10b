<!-- Chooses the event and the practice set, and holds what can be done with sets. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import FileUp from '@lucide/svelte/icons/file-up';
  import FolderInput from '@lucide/svelte/icons/folder-input';
  import Merge from '@lucide/svelte/icons/merge';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Sheet from '@lucide/svelte/icons/sheet';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import {
    type CubeEdit,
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
  import EventSelect from './EventSelect.svelte';
  import { nameOf } from './format';
  import { startImport } from './ImportDialog.svelte';
  import { edit, editWithUndo, undoImport } from './logbook.svelte';
  import MoveDialog from './MoveDialog.svelte';
  import SetDialog from './SetDialog.svelte';

  const { log, disabled }: { log: CubeLog; disabled: boolean } = $props();

  let dialog = $state<'newSet' | 'changeSet' | 'move' | 'merge' | null>(null);
  const onclose = (): void => void (dialog = null);

  /** A chooser would swallow the turn keys. Someone tabbing through keeps their place. */
  function choose(change: CubeEdit): void {
    edit(change);
    if (!isTabbing() && document.activeElement instanceof HTMLElement)
      document.activeElement.blur();
  }

  function remove(): void {
    const [set, name] = [log.current.id, nameOf(log.current)];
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

  const moving: Action[] = [
    { label: 'Move solves', icon: FolderInput, run: () => (dialog = 'move') },
    { label: 'Merge into another set', icon: Merge, run: () => (dialog = 'merge') },
  ];

  const actions: Action[] = $derived([
    { label: 'New set', icon: Plus, run: () => (dialog = 'newSet') },
    { label: 'Edit set', icon: Pencil, run: () => (dialog = 'changeSet') },
    ...(log.sets.length > 1 && log.current.solves > 0 ? moving : []),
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

<div class="sets grid">
  <EventSelect
    {log}
    {disabled}
    value={log.current.event}
    onchange={(event) => choose({ type: 'chooseEvent', event })}
  />
  <select
    class="input"
    aria-label="Practice set"
    value={log.current.id}
    {disabled}
    onchange={(event) => choose({ type: 'choose', set: event.currentTarget.value })}
  >
    {#each log.sets as set (set.id)}
      <option value={set.id}>{nameOf(set)} · {formatNumber(set.solves)}</option>
    {/each}
  </select>
  <Menu label="Sets and files" actions={actions.map((action) => ({ ...action, disabled }))} />
</div>
{#if dialog === 'newSet' || dialog === 'changeSet'}
  <SetDialog {log} type={dialog} {onclose} />
{:else if dialog}
  <MoveDialog {log} solves={dialog === 'move' ? [1, log.current.solves] : null} {onclose} />
{/if}

<style>
  .sets {
    grid-template-columns: repeat(2, minmax(0, 1fr)) auto;
    gap: var(--space-1);
  }

  .sets :global(select) {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }
</style>
