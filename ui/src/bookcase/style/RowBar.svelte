<!-- Adds, removes and selects the bookcases of a row. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Button from '../../shell/Button.svelte';
  import type { Planner } from '../planner.svelte';
  import Section from '../Section.svelte';
  import UnitsChoice from '../UnitsChoice.svelte';

  const { planner }: { planner: Planner } = $props();
  const { mostUnits } = $derived(planner.catalogue);
  const { units } = $derived(planner.style.setting);
</script>

<div class="row">
  <Button
    label="Add bookcase"
    icon={Plus}
    disabled={units.length === mostUnits}
    onclick={() => planner.edit({ type: 'addUnit' })}
  />
  {#if planner.isRow}
    <Button
      label="Remove bookcase"
      data-meaning={planner.style.code}
      icon={Trash}
      iconOnly
      look="quiet"
      onclick={() => planner.edit({ type: 'removeUnit' })}
    />
  {/if}
  <div class="units"><UnitsChoice /></div>
</div>
{#if planner.isRow}
  <Section title="Selected bookcase">
    <div class="chips">
      {#each units.keys() as unit (unit)}
        <Button
          label={String(unit + 1)}
          aria-label="Bookcase {unit + 1}"
          aria-pressed={unit === planner.style.selection.unit}
          onclick={() => planner.edit({ type: 'select', unit, shelf: null })}
        />
      {/each}
    </div>
  </Section>
{/if}

<style>
  .units {
    margin-left: auto;
  }

  .chips {
    display: flex;
    gap: var(--space-1);
  }

  .chips :global(.button) {
    flex: 1;
    min-width: 0;
    padding: 0;
  }
</style>
