<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Button from '../../shell/Button.svelte';
  import { reveal } from '../../shell/reveal';
  import { DIRECTIONS } from '../directions';
  import type { Planner } from '../planner.svelte';
  import Section from '../Section.svelte';
  import Rules from './Rules.svelte';

  const { planner }: { planner: Planner } = $props();
</script>

<Section title="Shelf pattern" value={planner.style.patternName}>
  <div class="chips">
    {#each planner.catalogue.patterns as { id, name, sample } (id)}
      <button
        type="button"
        class="button"
        aria-pressed={planner.unit.pattern === id}
        onclick={() => planner.edit({ type: 'arrange', pattern: id })}
      >
        <svg width="20" height="26" viewBox="-10 0 20 26" aria-hidden="true">
          <path d="M0 0V26" opacity="0.45" />
          {#each sample as direction, shelf (shelf)}
            <path
              d="M{DIRECTIONS[direction].step[0] * 4.5 - 4.5} {23 - 4 * shelf}h9"
              opacity={direction === 'back' ? 0.35 : 1}
            />
          {/each}
        </svg>
        {name}
      </button>
    {/each}
    <Button
      label="Randomize"
      icon={Dices}
      class="roll"
      onclick={() => planner.edit({ type: 'roll' })}
    />
    <Rules {planner} />
  </div>
  {#if planner.refusal?.kind === 'roll'}
    <p class="error" role="alert" {@attach reveal}>{planner.refusal.message}</p>
  {/if}
</Section>

<style>
  .chips {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 6px;
  }

  .chips > :global(.button) {
    grid-column: span 2;
    gap: 5px;
    padding: 0;
  }

  .chips > :global(:is(.roll, .rules)) {
    grid-column: span 3;
    gap: 6px;
  }

  /* The longest name only just fits the narrowest screen. */
  @media (max-width: 340px) {
    .chips > :global(.button) {
      gap: 2px;
      font-size: 0.8125rem;
    }
  }

  svg {
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 1.8;
  }
</style>
