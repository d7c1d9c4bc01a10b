<script lang="ts">
  import Button from '../shell/Button.svelte';
  import { preferences } from '../shell/preferences.svelte';
  import KeyBindings from '../shell/settings/KeyBindings.svelte';
  import Section from '../shell/settings/Section.svelte';
  import { FACE_NAMES, FACES, SOLVED, type Face } from './faces';
  import { keymap } from './keys';
  import Net from './Net.svelte';
  import { COLOUR_BLIND, inkOf, INKS, scheme, STANDARD } from './palette';

  const PRESETS = [
    { label: 'Standard colours', inks: STANDARD },
    { label: 'Colour-blind colours', inks: COLOUR_BLIND },
  ];

  /** A colour that another face has is swapped with it, so the six always differ. */
  function choose(face: Face, ink: string): void {
    const swap = (other: Face): string => (inkOf(other) === ink ? inkOf(face) : inkOf(other));
    preferences.update({ cubeColours: FACES.map((other) => (other === face ? ink : swap(other))) });
  }
</script>

<Section title="Cube colours">
  <div class="colours">
    <Net state={SOLVED} label="The colours, unfolded" />
    <div class="faces">
      {#each FACES as face (face)}
        <label class="field">
          {FACE_NAMES[face]}
          <select
            class="input"
            aria-label="{FACE_NAMES[face]} colour"
            value={inkOf(face)}
            onchange={(event) => choose(face, event.currentTarget.value)}
          >
            {#each Object.keys(INKS) as ink (ink)}<option>{ink}</option>{/each}
          </select>
        </label>
      {/each}
    </div>
  </div>
  <div class="row">
    {#each PRESETS as { label, inks } (label)}
      <Button
        {label}
        aria-pressed={scheme().join() === inks.join()}
        onclick={() => preferences.update({ cubeColours: [...inks] })}
      />
    {/each}
  </div>
  <label class="check">
    <input
      type="checkbox"
      checked={preferences.current.cubeShapes}
      onchange={(event) => preferences.update({ cubeShapes: event.currentTarget.checked })}
    />
    Mark each colour with a shape
  </label>
</Section>
<Section title="Cube keys"><KeyBindings {keymap} /></Section>

<style>
  .colours {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4) var(--space-5);
    align-items: center;
  }

  .colours > :global(svg) {
    width: 200px;
  }

  .faces {
    display: grid;
    flex: 1 1 240px;
    grid-template-columns: repeat(auto-fit, minmax(max(115px, 30%), 1fr));
    gap: var(--space-2) var(--space-3);
  }
</style>
