<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Shape } from '../../bridge/generated/cohesion';
  import PieceGlyph from '../PieceGlyph.svelte';
  import { capitalised } from '../../shell/format';

  interface Props extends HTMLButtonAttributes {
    shape: Shape;
    /** How many are saved. */
    count?: number;
    isUrged?: boolean;
  }

  const { shape, count, isUrged, ...rest }: Props = $props();
  const name = $derived(capitalised(shape));
</script>

<button
  type="button"
  class={['button', { urged: isUrged, held: count }]}
  aria-label={count === undefined ? name : `${name}, ${count} saved`}
  {...rest}
>
  <PieceGlyph {shape} />
  <span class="name">{name}</span>
  {#if count !== undefined}<span class="count">{count}</span>{/if}
</button>

<style>
  .button {
    --glyph: 52px;
    position: relative;
    flex-direction: column;
    gap: 0;
    padding: var(--space-1) 0 var(--space-2);
    font-size: var(--text-xs);
  }

  .button.held {
    opacity: 1;
  }

  .count {
    position: absolute;
    top: 3px;
    right: 3px;
    min-width: 1.5em;
    padding: 0 3px;
    border-radius: 999px;
    line-height: 1.5;
  }

  .held .count {
    background: var(--accent);
    color: var(--on-accent);
  }

  .urged {
    box-shadow: 0 0 0 2px var(--accent);
  }

  @container room (max-width: 759px) or (max-height: 569px) {
    .button {
      --glyph: 40px;
      min-height: 48px;
      padding: 0;
    }

    .name {
      display: none;
    }
  }
</style>
