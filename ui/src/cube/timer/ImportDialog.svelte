<!-- An import's progress, and then what came of it. -->
<script lang="ts" module>
  import { asProblem } from '../../bridge/call';
  import { importSolves } from '../../bridge/cube';
  import type { CubeImported } from '../../bridge/types/CubeImported';
  import type { CubeImportProgress } from '../../bridge/types/CubeImportProgress';
  import type { Problem } from '../../bridge/types/Problem';

  let shown = $state.raw<CubeImportProgress | CubeImported | Problem | null>(null);

  export async function startImport(): Promise<void> {
    let isOver = false;
    // A last report can arrive after the answer.
    const outcome = await importSolves((progress) => isOver || (shown = progress)).catch(asProblem);
    [shown, isOver] = [outcome, true];
  }
</script>

<script lang="ts">
  import Button from '../../shell/Button.svelte';
  import Dialog from '../../shell/Dialog.svelte';
  import { counted, formatNumber } from '../../shell/format';

  const close = (): null => (shown = null);
  const total = ({ sets }: CubeImported, key: 'added' | 'known'): number =>
    sets.reduce((sum, set) => sum + set[key], 0);
</script>

{#if shown}
  <Dialog title="Import from csTimer" onclose={close}>
    {#if 'total' in shown}
      {#if shown.total}
        <progress aria-label="Importing" value={shown.done} max={shown.total}></progress>
        <p class="hint">{formatNumber(shown.done)} of {counted(shown.total, 'solve')}</p>
      {:else}
        <progress aria-label="Importing"></progress>
        <p class="hint">Reading the file</p>
      {/if}
    {:else}
      {#if 'message' in shown}
        <p class="selectable" role="alert">{shown.message}</p>
      {:else}
        {const known = $derived(total(shown, 'known'))}
        <p role="status">
          Added {counted(total(shown, 'added'), 'solve')}.
          {#if known}You had {formatNumber(known)} already.{/if}
        </p>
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
          Turnery cuts each time down to hundredths before averaging, as the WCA does. csTimer can
          average uncut times, so its figures may differ by 0.01 s. Your raw times are kept.
        </p>
      {/if}
      <div class="row end pinned"><Button label="Done" look="primary" onclick={close} /></div>
    {/if}
  </Dialog>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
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
