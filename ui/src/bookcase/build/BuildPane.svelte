<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Button from '../../shell/Button.svelte';
  import { DIRECTIONS } from '../directions';
  import type { Planner } from '../planner.svelte';
  import Section from '../Section.svelte';
  import Checklist from './Checklist.svelte';
  import Exports from './Exports.svelte';

  interface Props {
    planner: Planner;
    photograph: () => HTMLCanvasElement | undefined;
  }

  const { planner, photograph }: Props = $props();
  const { parts, steps, done } = $derived(planner.build);
</script>

<Section title="Parts">
  <ul>
    {#each parts as { name, count, direction } (name)}
      {const Arrow = $derived(direction && DIRECTIONS[direction].icon)}
      <li>
        <strong>{count} ×</strong>
        {name}
        {#if Arrow}<Arrow size={14} aria-hidden="true" />{/if}
      </li>
    {/each}
  </ul>
</Section>

<Section
  title="Steps"
  value={done === steps.length ? 'All done' : `${done} of ${steps.length} done`}
>
  {#snippet aside()}
    <Button
      label="Start over"
      icon={RotateCcw}
      look="quiet"
      disabled={done === 0}
      onclick={() => planner.link.send({ type: 'startOver' })}
    />
  {/snippet}
  <progress aria-label="Build progress" value={done} max={steps.length}></progress>
  <p class="hint">
    Shelves slide down the column, so take these in order. Left and Right are yours as you face it.
  </p>
  <Checklist {planner} />
</Section>

<Exports {photograph} />

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
    gap: var(--space-1) var(--space-2);
    font-size: var(--text-sm);
  }

  li {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }
</style>
