<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Button from '../../shell/Button.svelte';
  import Choice from '../../shell/Choice.svelte';
  import { preferences } from '../../shell/preferences.svelte';
  import type { Planner } from '../planner.svelte';
  import Section from '../Section.svelte';
  import { currentUnits, length } from '../units';
  import FineTune from './FineTune.svelte';
  import Paint from './Paint.svelte';
  import Patterns from './Patterns.svelte';

  const { planner }: { planner: Planner } = $props();
  const { sizes, finishes, walls, floors, mostUnits } = $derived(planner.catalogue);
  const { units, footprint, wall, floor } = $derived(planner.style.setting);

  const UNITS = [
    { value: 'imperial', label: 'in' },
    { value: 'metric', label: 'cm' },
  ] as const;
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
    <Choice
      label="Units"
      options={UNITS}
      value={currentUnits()}
      onchange={(bookcaseUnits) => preferences.update({ bookcaseUnits })}
    />
  </div>
</div>

<Section title="Size">
  <div class="sizes">
    {#each sizes as { id, name, height, shelves } (id)}
      <button
        type="button"
        class="button"
        aria-pressed={planner.unit.size === id}
        onclick={() => planner.edit({ type: 'resize', size: id })}
      >
        {name}
        <small>{length(height)} · {shelves} shelves</small>
      </button>
    {/each}
  </div>
  <p class="hint">
    Needs {length(footprint.width)} × {length(footprint.depth)} of floor,
    {footprint.wallGap > 0
      ? `with the base ${length(footprint.wallGap)} from the wall.`
      : 'and the base can touch the wall.'}
  </p>
</Section>

<Paint {planner} surface="finish" title="Finish" swatches={finishes} colour={planner.unit.colour} />
<Paint {planner} surface="wall" title="Wall" swatches={walls} colour={wall} />
<Paint {planner} surface="floor" title="Floor" swatches={floors} colour={floor} />
<Patterns {planner} />
<FineTune {planner} />

<style>
  .units {
    margin-left: auto;
  }

  .sizes {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .sizes .button {
    flex-direction: column;
    gap: 0;
    padding: 6px 0;
  }

  small {
    font-weight: 450;
  }
</style>
