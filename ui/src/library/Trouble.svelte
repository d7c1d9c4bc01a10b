<!-- Says when the library is not saving or had to be recovered, and asks before quitting unsaved. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { dismissRecovery, exportUnsaved, startAfresh } from '../bridge/generated/library';
  import type { Problem } from '../bridge/generated/shell';
  import { onNotice } from '../bridge/notices';
  import { saveFile } from '../bridge/tauri';
  import Button from '../shell/Button.svelte';
  import { toasts } from '../shell/toasts.svelte';
  import { noteChange } from './listing.svelte';
  import UnsavedDialog from './UnsavedDialog.svelte';

  let trouble = $state<Problem | null>(null);
  let notices = $state.raw<string[]>([]);
  let unsaved = $state<Problem | null>(null);

  onNotice('trouble', (problem) => {
    if (trouble && !problem) noteChange();
    trouble = problem;
  });
  onNotice('recoveries', (all) => {
    if (all.length > notices.length) noteChange();
    notices = all;
  });
  onNotice('unsaved', (problem) => (unsaved = problem));

  async function saveElsewhere(): Promise<void> {
    if (await exportUnsaved().then(saveFile))
      toasts.say('Saved. Import backup brings that work back.');
  }

  const cure = $derived(
    trouble?.kind === 'damaged'
      ? { label: 'Recover', run: startAfresh }
      : { label: 'Save elsewhere', run: saveElsewhere },
  );
</script>

{#snippet banner(message: string, dismiss: () => void, action?: typeof cure)}
  <div class="banner" role="alert">
    <TriangleAlert size={18} aria-hidden="true" />
    <div class="words">
      <p class="selectable">{message}</p>
      {#if action}
        <Button label={action.label} onclick={() => action.run().catch(toasts.problem)} />
      {/if}
    </div>
    <Button label="Dismiss" icon={X} iconOnly look="quiet" onclick={dismiss} />
  </div>
{/snippet}

{#if trouble}
  {@render banner(trouble.message, () => (trouble = null), cure)}
{:else}
  {#each notices.slice(0, 1) as notice (notice)}
    {@render banner(notice, () => void dismissRecovery(notice))}
  {/each}
{/if}
{#if unsaved}<UnsavedDialog problem={unsaved} onclose={() => (unsaved = null)} />{/if}

<style>
  .banner {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding-left: var(--space-4);
    background: var(--warn-wash);
    font-size: var(--text-sm);
  }

  .banner > :global(svg) {
    flex: none;
  }

  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    align-items: center;
    min-width: 0;
    padding: var(--space-1) 0;
  }

  p {
    flex: 1 1 260px;
    overflow-wrap: anywhere;
  }
</style>
