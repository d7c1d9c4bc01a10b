<!-- What acts on the design as a whole. -->
<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Save from '@lucide/svelte/icons/save';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { saveDesign } from '../bridge/bookcase';
  import Button from '../shell/Button.svelte';
  import { headerTools } from '../shell/header.svelte';
  import type { Action } from '../shell/menu';
  import Menu from '../shell/Menu.svelte';
  import { navigation } from '../shell/navigation.svelte';
  import { prompts } from '../shell/prompts.svelte';
  import { toasts } from '../shell/toasts.svelte';
  import type { Planner } from './planner.svelte';
  import Looks from './style/Looks.svelte';

  interface Props {
    planner: Planner;
    compact: boolean;
    /** The history is the Style tab's. Elsewhere Undo would seem to be for a book or a step. */
    hasHistory: boolean;
  }

  const { planner, compact, hasHistory }: Props = $props();
  let isBrowsingLooks = $state(false);

  async function save(): Promise<void> {
    const finish = planner.catalogue.finishes.find(({ colour }) => colour === planner.unit.colour);
    const initial = [finish?.name, planner.style.patternName].filter(Boolean).join(', ');
    const name = { initial, submit: saveDesign };
    if (!(await prompts.ask({ title: 'Save design', accept: 'Save', name }))) return;
    const run = (): void => navigation.go('library', { tab: 'designs' });
    toasts.say('Saved to the Library.', { label: 'Show', run });
  }

  const undo = $derived({
    label: 'Undo',
    icon: Undo,
    disabled: !planner.style.canUndo,
    run: () => planner.edit({ type: 'undo' }),
  });
  const redo = $derived({
    label: 'Redo',
    icon: Redo,
    disabled: !planner.style.canRedo,
    run: () => planner.edit({ type: 'redo' }),
  });
  const reset = {
    label: 'Reset',
    icon: RotateCcw,
    run: () => planner.edit({ type: 'reset' }),
  };
  const others = [
    { label: 'Get inspired', icon: Sparkles, run: () => (isBrowsingLooks = true) },
    { label: 'Save design', icon: Save, run: save },
  ];

  $effect(() => (compact ? headerTools.lend(folded) : undefined));
</script>

{#snippet buttons(actions: Action[])}
  {#each actions as { label, icon, disabled, run } (label)}
    <Button
      {label}
      {icon}
      iconOnly={icon !== Sparkles}
      look="quiet"
      aria-disabled={disabled}
      onclick={run}
    />
  {/each}
{/snippet}

{#snippet folded()}
  {#if hasHistory}{@render buttons([undo, redo])}{/if}
  <Menu label="Design" actions={hasHistory ? [...others, reset] : others} />
{/snippet}

{#if !compact}
  {#if hasHistory}<div class="over history">{@render buttons([undo, redo, reset])}</div>{/if}
  <div class="over others">{@render buttons(others)}</div>
{/if}

{#if isBrowsingLooks}<Looks {planner} onclose={() => (isBrowsingLooks = false)} />{/if}

<style>
  .history,
  .others {
    top: var(--inset);
    padding: 2px;
  }

  .history {
    left: var(--inset);
  }

  .others {
    right: var(--inset);
  }
</style>
