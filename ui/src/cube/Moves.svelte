<!-- A run of moves, with those that are made faded and the next one lit. -->
<script lang="ts">
  import { printed } from './faces';

  interface Props {
    moves: readonly string[];
    made: number;
    /** Makes each move a button that goes to just after it. */
    onpick?: (made: number) => void;
  }

  const { moves, made, onpick }: Props = $props();
</script>

<ol aria-label="Moves">
  {#each moves as move, i (i)}
    <li class={[i < made && 'made']} aria-current={i === made ? 'step' : undefined}>
      {#if onpick}
        <button
          type="button"
          tabindex="-1"
          aria-label="Go past {printed(move)}"
          onclick={() => onpick(i + 1)}
        >
          {printed(move)}
        </button>
      {:else}{printed(move)}{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(8, 1fr);
    gap: 3px;
  }

  li {
    display: grid;
    height: 32px;
    border-radius: 8px;
    background: var(--surface-sunk);
    font-weight: 700;
    place-items: center;
  }

  .made {
    background: none;
    color: var(--ink-soft);
    font-weight: 450;
  }

  [aria-current] {
    background: var(--accent);
    color: var(--on-accent);
  }

  button {
    place-self: stretch;
  }
</style>
