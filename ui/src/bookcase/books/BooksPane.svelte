<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import FileUp from '@lucide/svelte/icons/file-up';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { openFile } from '../../bridge/transport';
  import Button from '../../shell/Button.svelte';
  import EmptyState from '../../shell/EmptyState.svelte';
  import { prompts } from '../../shell/prompts.svelte';
  import { reveal } from '../../shell/reveal';
  import type { Planner } from '../planner.svelte';
  import BookList from './BookList.svelte';
  import Loads from './Loads.svelte';
  import Source from './Source.svelte';
  import Verdict from './Verdict.svelte';

  const { planner }: { planner: Planner } = $props();
  let count = $state<number | null>(null);

  function stackCount(event: SubmitEvent): void {
    event.preventDefault();
    // The answer appears at the top of the pane.
    (event.target as Element).closest('.tab-panel')?.scrollTo(0, 0);
    if (count !== null) planner.books({ type: 'count', count });
  }

  async function clear(): Promise<void> {
    const message = 'Your ticks and moves go with it. The file it came from is not touched.';
    if (await prompts.ask({ title: 'Remove this list?', message, accept: 'Remove' }))
      planner.books({ type: 'clear' });
  }
</script>

{#snippet importing(look: 'primary' | 'plain')}
  <Button
    label="Import a list"
    icon={FileUp}
    {look}
    aria-disabled={planner.isImporting}
    onclick={() => planner.importBooks(() => openFile('bookList'))}
  />
{/snippet}

{#if planner.isImporting}<progress aria-label="Reading the list"></progress>{/if}
{#if planner.importProblem}
  <p class="error selectable" role="alert" {@attach reveal}>{planner.importProblem}</p>
{/if}

{#if planner.shelving && planner.listing}
  <Verdict {planner} shelving={planner.shelving} />
  <Source {planner} source={planner.shelving.source} />
  <div class="row">
    {@render importing('plain')}
    <Button label="Remove list" icon={Trash} look="quiet" onclick={clear} />
  </div>
  <Loads {planner} shelving={planner.shelving} />
  <BookList {planner} listing={planner.listing} stacks={planner.shelving.stacks} />
{:else}
  <div class="opening">
    <EmptyState icon={BookOpen} title="Will your books fit?">
      <p>
        Import or drop an export from Goodreads, StoryGraph, LibraryThing or the like, or any
        spreadsheet with a Title column. It stays on this device.
      </p>
      {@render importing('primary')}
    </EmptyState>
  </div>
  <form class="grid ended" onsubmit={stackCount}>
    <label class="field">
      Or just give a count
      <input
        class="input"
        type="number"
        min="1"
        max="200000"
        required
        placeholder="Number of books"
        bind:value={count}
      />
    </label>
    <Button label="Stack them" type="submit" />
  </form>
{/if}

<style>
  /* A short screen has room for the button or the icon. */
  @media (max-height: 600px) {
    .opening :global(.empty) {
      padding: var(--space-2) 0;
    }

    .opening :global(.empty > svg) {
      display: none;
    }
  }

  form {
    align-items: end;
  }
</style>
