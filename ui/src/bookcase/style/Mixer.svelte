<!-- A colour picker that is the same on every system, and leaves the bookcase in sight. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Color, SRGBColorSpace, type HSL } from 'three';

  interface Props {
    label: string;
    colour: string;
    /** `continuing` is true for all but the first colour of a drag. */
    onchange: (colour: string, continuing: boolean) => void;
  }

  const { label, colour, onchange }: Props = $props();

  const SLIDERS = [
    { part: 'h', name: 'Hue' },
    { part: 's', name: 'Saturation' },
    { part: 'l', name: 'Lightness' },
  ] as const;

  const hexOf = ({ h, s, l }: HSL): string =>
    new Color().setHSL(h, s, l, SRGBColorSpace).getHexString();

  // Kept apart from `colour`, since a grey has no hue to read back.
  let mix = $state<HSL>({ h: 0, s: 0, l: 0 });
  let typed = $derived(`#${colour}`);
  let isWrong = $derived(colour === '');
  let isDragging = false;

  $effect(() => {
    const shown = new Color(`#${colour}`).getHSL({ h: 0, s: 0, l: 0 }, SRGBColorSpace);
    if (!isDragging && untrack(() => hexOf(mix)) !== colour) mix = shown;
  });

  function slide(part: keyof HSL, value: number): void {
    mix[part] = value;
    onchange(hexOf(mix), isDragging);
    isDragging = true;
  }

  /** Three digits may be the start of six, so they count only once the typing is done. */
  function read(isDone: boolean): void {
    const digits = typed.trim().replace(/^#/, '');
    const full = isDone && digits.length === 3 ? digits.replace(/./g, '$&$&') : digits;
    const isColour = /^[\da-f]{6}$/i.test(full);
    isWrong = isDone && !isColour;
    if (isColour) onchange(full, false);
  }

  function track(part: keyof HSL): string {
    // On a grey the hues could not be told apart.
    const base = part === 'h' ? { h: 0, s: 0.6, l: 0.55 } : mix;
    const stops = [0, 1, 2, 3, 4, 5, 6].map((stop) => `#${hexOf({ ...base, [part]: stop / 6 })}`);
    return `linear-gradient(to right, ${stops.join()})`;
  }
</script>

<div class="mixer">
  <label>
    <span class="hint">Hex</span>
    <input
      class="input"
      aria-label="{label} hex"
      aria-invalid={isWrong}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      bind:value={typed}
      oninput={() => read(false)}
      onchange={() => read(true)}
    />
  </label>
  {#if isWrong}<p class="error" role="alert">A colour is six hex digits, such as #e2b062.</p>{/if}
  {#each SLIDERS as { part, name } (part)}
    <label>
      <span class="hint">{name}</span>
      <input
        type="range"
        max="1"
        step="0.005"
        value={mix[part]}
        style:background-image={track(part)}
        oninput={({ currentTarget }) => slide(part, currentTarget.valueAsNumber)}
        onchange={() => (isDragging = false)}
      />
    </label>
  {/each}
</div>

<style>
  .mixer {
    padding: var(--space-3) var(--space-3) var(--space-1);
    border-radius: var(--radius);
    background: var(--surface-sunk);
  }

  label {
    display: grid;
    grid-template-columns: 80px minmax(0, 1fr);
    align-items: center;
  }

  .mixer input[type='range'] {
    background-size: 100% 10px;
  }
</style>
