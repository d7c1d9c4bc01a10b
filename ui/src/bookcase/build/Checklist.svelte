<script lang="ts">
  import type { BookcaseStep } from '../../bridge/generated/bookcase';
  import type { Planner } from '../planner.svelte';
  import Tick from '../Tick.svelte';
  import { length } from '../units';

  const { planner }: { planner: Planner } = $props();
  const { steps, ticks } = $derived(planner.build);
  const next = $derived(ticks.indexOf(false));
  const { units, footprint } = $derived(planner.style.setting);

  function detail({ unit, task }: BookcaseStep): string {
    const [own, previous] = [units[unit], units[unit - 1]];
    if (task.type === 'shelf') return `About ${length(own?.shelves[task.shelf]?.height ?? 0)} up`;
    if (task.type === 'column') return 'Check that it stands upright';
    if (task.type === 'anchor') return 'Before any books go on';
    if (own && previous)
      return `${length(own.position - previous.position)} right of the last, centre to centre`;
    return footprint.wallGap > 0
      ? `${length(footprint.wallGap)} from the wall, for the Back shelves`
      : 'It can touch the wall';
  }

  async function tick(at: number, isDone: boolean): Promise<void> {
    planner.link.send({ type: 'step', step: at, done: isDone });
    await planner.link.sync();
    list.children[isDone ? at + 1 : at]?.scrollIntoView({ block: 'nearest' });
  }

  let list: HTMLOListElement;
</script>

<ol bind:this={list}>
  {#each steps as step, at (at)}
    {const done = $derived(ticks[at] ?? false)}
    {const later = $derived(!done && step.task.type !== 'base' && !ticks[at - 1])}
    <li aria-current={at === next ? 'step' : undefined}>
      {#if planner.isRow && step.task.type === 'base'}<h3 class="caption">
          Bookcase {step.unit + 1}
        </h3>{/if}
      <label class={['check', { done, later }]}>
        <Tick checked={done} disabled={later} onchange={(isDone) => tick(at, isDone)} />
        <span class="number">{at + 1}</span>
        <span>{step.title}<span class="hint">{detail(step)}</span></span>
      </label>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0 calc(-1 * var(--space-2));
  }

  h3 {
    padding: var(--space-3) var(--space-2) var(--space-1);
  }

  .check {
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    font-size: var(--text-sm);
    line-height: 1.3;
  }

  [aria-current] .check {
    background: var(--accent-wash);
    font-weight: 650;
  }

  .done {
    color: var(--ink-soft);
  }

  .later {
    cursor: default;
  }

  .number {
    min-width: 1.5em;
    font-weight: 700;
    text-align: center;
  }

  .hint {
    display: block;
    font-size: var(--text-xs);
    font-weight: 450;
  }
</style>
