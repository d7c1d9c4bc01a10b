<script lang="ts">
  import type { PaletteName } from '../bridge/generated/shell';
  import { preferences } from '../shell/preferences.svelte';
  import KeyBindings from '../shell/settings/KeyBindings.svelte';
  import Section from '../shell/settings/Section.svelte';
  import { keymap } from './keys';
  import { PALETTES } from './palette';
  import PieceGlyph from './PieceGlyph.svelte';
  import { SHAPES } from './shapes';

  const NAMES = Object.keys(PALETTES) as PaletteName[];
</script>

<Section title="Cohesion colours">
  <p class="hint">The palettes for colour blindness also mark each shape with a pattern.</p>
  <div class="palettes" role="radiogroup" aria-label="Palette">
    {#each NAMES as name (name)}
      <label class="check">
        <input
          type="radio"
          name="palette"
          checked={preferences.current.palette === name}
          onchange={() => preferences.update({ palette: name })}
        />
        <span class="name">{PALETTES[name].label}</span>
        <span class="sample" style:background={PALETTES[name].board}>
          {#each SHAPES.slice(0, 3) as shape (shape)}<PieceGlyph
              {shape}
              palette={PALETTES[name]}
            />{/each}
        </span>
      </label>
    {/each}
  </div>
</Section>
<Section title="Cohesion keys"><KeyBindings {keymap} /></Section>

<style>
  .palettes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
    gap: var(--space-2) var(--space-6);
  }

  .name {
    flex: 1;
  }

  .sample {
    display: flex;
    border-radius: var(--radius);
  }
</style>
