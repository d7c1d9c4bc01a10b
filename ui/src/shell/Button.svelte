<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon';

  interface Props extends HTMLButtonAttributes {
    /** The accessible name, shown unless `iconOnly`. */
    label: string;
    icon?: Icon;
    iconOnly?: boolean;
    look?: 'plain' | 'primary' | 'quiet' | 'danger';
  }

  const { label, icon: Glyph, iconOnly, look = 'plain', class: extra, ...rest }: Props = $props();
</script>

<button
  type="button"
  class={['button', look, iconOnly && 'icon-only', extra]}
  aria-label={iconOnly ? label : undefined}
  title={iconOnly ? label : undefined}
  {...rest}
>
  {#if Glyph}<Glyph size={iconOnly ? 20 : 18} aria-hidden="true" />{/if}
  {#if !iconOnly}{label}{/if}
</button>
