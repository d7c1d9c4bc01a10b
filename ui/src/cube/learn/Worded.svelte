<!-- A sentence about colours, in the player's own scheme, with a swatch before each. -->
<script lang="ts">
  import { INKS, recoloured, type Ink } from '../palette';

  const { text }: { text: string } = $props();

  const parts = $derived(
    recoloured(text).split(new RegExp(`\\b(${Object.keys(INKS).join('|')})\\b`)),
  );
</script>

{#each parts as part, i (i)}
  {#if i % 2}<b style:--ink-of-word={INKS[part as Ink]}>{part}</b>{:else}{part}{/if}
{/each}

<style>
  b {
    font-weight: 650;
    white-space: nowrap;
  }

  b::before {
    display: inline-block;
    width: 0.72em;
    height: 0.72em;
    margin-right: 0.22em;
    border-radius: 0.2em;
    background: var(--ink-of-word);
    box-shadow: inset 0 0 0 1px #0005;
    content: '';
  }
</style>
