<!-- The colour of one surface: swatches, a hex field, and sliders for anything between. -->
<script lang="ts">
  import Pipette from '@lucide/svelte/icons/pipette';
  import type { BookcaseSurface, BookcaseSwatch } from '../../bridge/generated/bookcase';
  import Button from '../../shell/Button.svelte';
  import type { Planner } from '../planner.svelte';
  import Section from '../Section.svelte';
  import Mixer from './Mixer.svelte';

  interface Props {
    planner: Planner;
    surface: BookcaseSurface;
    title: string;
    swatches: BookcaseSwatch[];
    colour: string;
  }

  const { planner, surface, title, swatches, colour }: Props = $props();
  const chosen = $derived(swatches.find((swatch) => swatch.colour === colour));
  let isMixing = $state(false);

  const paint = (colour: string, continuing = false): void =>
    planner.edit({ type: 'paint', surface, colour, continuing });
</script>

<Section {title} value={chosen?.name ?? `#${colour}`}>
  <div class="swatches">
    {#each swatches as swatch (swatch.name)}
      <button
        type="button"
        class="swatch"
        aria-label={swatch.name}
        title={swatch.name}
        aria-pressed={swatch === chosen}
        onclick={() => paint(swatch.colour)}
      >
        <span style:background="#{swatch.colour}"></span>
      </button>
    {/each}
    <Button
      label="Custom {surface} colour"
      icon={Pipette}
      iconOnly
      look="quiet"
      aria-expanded={isMixing}
      onclick={() => (isMixing = !isMixing)}
    />
  </div>
  {#if isMixing}<Mixer label={title} {colour} onchange={paint} />{/if}
</Section>

<style>
  .swatches {
    display: flex;
    align-items: center;
  }

  .swatch {
    width: var(--target);
    min-width: 0;
    padding: 3px;
    border: 2px solid transparent;
    border-radius: 50%;
    outline-offset: 0;
  }

  .swatch[aria-pressed='true'] {
    border-color: var(--accent);
  }

  span {
    display: block;
    aspect-ratio: 1;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1px #80808066;
  }
</style>
