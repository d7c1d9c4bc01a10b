<!-- Adds, removes and selects the bookcases of a row. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Button from '../../shell/Button.svelte';
  import type { Planner } from '../planner.svelte';
  import UnitsChoice from '../UnitsChoice.svelte';

  const { planner }: { planner: Planner } = $props();
  const { mostUnits } = $derived(planner.catalogue);
  const { units } = $derived(planner.style.setting);
</script>

<div class="row" role="group" aria-label="Bookcases in the row">
  {#if planner.isRow}
    {#each units.keys() as unit (unit)}
      <button
        type="button"
        class="button icon-only"
        aria-label="Bookcase {unit + 1}"
        aria-pressed={unit === planner.style.selection.unit}
        onclick={() => planner.edit({ type: 'select', unit, shelf: null })}
      >
        {unit + 1}
      </button>
    {/each}
    <Button
      label="Remove bookcase"
      icon={Trash}
      iconOnly
      look="quiet"
      onclick={() => planner.edit({ type: 'removeUnit' })}
    />
  {/if}
  <Button
    label="Add bookcase"
    icon={Plus}
    iconOnly={planner.isRow}
    disabled={units.length === mostUnits}
    onclick={() => planner.edit({ type: 'addUnit' })}
  />
  <div class="units">
    <UnitsChoice />
  </div>
</div>

<style>
  .units {
    margin-left: auto;
  }
</style>
