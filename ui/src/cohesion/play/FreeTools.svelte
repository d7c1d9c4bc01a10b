<script lang="ts">
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Info from '@lucide/svelte/icons/info';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Play } from '../../bridge/generated/cohesion';
  import Button from '../../shell/Button.svelte';
  import { promptSaveScenario } from './saving';
  import type { Table } from './table.svelte';

  interface Props {
    table: Table;
    play: Extract<Play, { mode: 'free' }>;
    showsDetails: boolean;
  }

  let { table, play, showsDetails = $bindable() }: Props = $props();
  let width = $state(0);
  const iconOnly = $derived(width < 680);

  const edits = $derived([
    { label: 'Undo', icon: Undo, type: 'undo', enabled: play.canUndo },
    { label: 'Redo', icon: Redo, type: 'redo', enabled: play.canRedo },
    { label: 'Clear board', icon: Eraser, type: 'clearBoard', enabled: !play.isEmpty },
  ] as const);
</script>

<div class={['tools', { roomy: !iconOnly }]} bind:offsetWidth={width}>
  {#each edits as { label, icon, type, enabled } (type)}
    <Button
      {label}
      {icon}
      {iconOnly}
      look="quiet"
      disabled={!enabled}
      onclick={() => table.send({ type })}
    />
  {/each}
  <span></span>
  <Button
    label="Position details"
    icon={Info}
    {iconOnly}
    look="quiet"
    aria-pressed={showsDetails}
    onclick={() => (showsDetails = !showsDetails)}
  />
  <Button
    label="Save scenario"
    icon={BookmarkPlus}
    {iconOnly}
    look="quiet"
    onclick={promptSaveScenario}
  />
</div>

<style>
  .tools {
    display: flex;
    overflow: hidden;
  }

  .roomy {
    padding: var(--space-3) var(--space-4);
  }

  span {
    flex: 1;
  }
</style>
