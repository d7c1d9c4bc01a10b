<!-- An import's progress, and then what came of it. -->
<script lang="ts" module>
  import {
    importSolves,
    type CubeImported,
    type CubeImportProgress,
  } from '../../bridge/generated/cube';
  import type { ItemId } from '../../bridge/generated/library';
  import { cancelImport, type FileId, type Problem } from '../../bridge/generated/shell';
  import { onNotice } from '../../bridge/notices';
  import { asProblem } from '../../bridge/problem';
  import { openFile } from '../../bridge/transport';

  let shown = $state.raw<CubeImportProgress | CubeImported | Problem | null>(null);

  const isRunning = (): boolean => shown !== null && 'total' in shown;

  async function run(file: FileId): Promise<void> {
    shown = { done: 0, total: 0 };
    const stop = onNotice('importProgress', (progress) => (shown = progress));
    const outcome = await importSolves(file).catch(asProblem).finally(stop);
    shown = 'kind' in outcome && outcome.kind === 'cancelled' ? null : outcome;
  }

  export async function startImport(): Promise<void> {
    const file = await openFile('solves').catch((thrown) => void (shown = asProblem(thrown)));
    if (typeof file === 'number') await run(file);
  }
</script>

<script lang="ts">
  import Button from '../../shell/Button.svelte';
  import Dialog from '../../shell/Dialog.svelte';
  import { counted, formatNumber } from '../../shell/format';
  import { undoImport } from './logbook.svelte';

  function close(): void {
    if (isRunning()) void cancelImport();
    else shown = null;
  }

  $effect(() =>
    onNotice('dropped', (dropped) => {
      if (isRunning()) return;
      if ('Ok' in dropped) void run(dropped.Ok.file);
      else shown = dropped.Err;
    }),
  );

  function undo(id: ItemId): void {
    undoImport(id);
    close();
  }

  const total = ({ sets }: CubeImported, key: 'added' | 'known' | 'deleted'): number =>
    sets.reduce((sum, set) => sum + set[key], 0);
</script>

{#if shown}
  <Dialog title="Import solves" onclose={close}>
    {#if 'total' in shown}
      {#if shown.total}
        <progress aria-label="Importing" value={shown.done} max={shown.total}></progress>
        <p class="hint">{formatNumber(shown.done)} of {counted(shown.total, 'solve')}</p>
      {:else}
        <progress aria-label="Importing"></progress>
        <p class="hint">Reading the file</p>
      {/if}
      <div class="row end"><Button label="Cancel" onclick={close} /></div>
    {:else}
      {#if 'message' in shown}
        <p class="selectable" role="alert">{shown.message}</p>
      {:else}
        {const known = $derived(total(shown, 'known'))}
        {const deleted = $derived(total(shown, 'deleted'))}
        <p role="status">
          Added {counted(total(shown, 'added'), 'solve')}.
          {#if known}You had {formatNumber(known)} already.{/if}
          {#if deleted}Left out {formatNumber(deleted)} that you had deleted.{/if}
        </p>
        <div class="hint">
          <p>Read as a file from {shown.program}.</p>
          {#each shown.assumed as sentence, i (i)}<p>{sentence}</p>{/each}
        </div>
        <ul>
          {#each shown.sets as set, i (i)}
            <li>
              <span><bdi>{set.name}</bdi> <span class="badge">{set.puzzle}</span></span>
              <span class="hint">
                {#if set.added}{formatNumber(set.added)} added, {formatNumber(set.dnf)} DNF{:else}already
                  here{/if}
              </span>
            </li>
          {/each}
        </ul>
        <p class="hint">
          Turnery cuts each time down to hundredths before averaging, as the WCA does. Other timers
          can average uncut times, so their figures may differ by 0.01 s. Your raw times are kept.
        </p>
      {/if}
      {const id = $derived('id' in shown ? shown.id : null)}
      <div class="row end pinned">
        {#if id}<Button label="Undo import" look="quiet" onclick={() => undo(id)} />{/if}
        <Button label="Done" look="primary" onclick={close} />
      </div>
    {/if}
  </Dialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    justify-content: space-between;
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
</style>
