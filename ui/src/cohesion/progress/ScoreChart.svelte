<!-- Each run's score in order, with the best so far as a line of steps. -->
<script lang="ts">
  import type { RunSummary } from '../../bridge/generated/cohesion';
  import type { Item } from '../../bridge/generated/library';
  import { counted, formatMoment, formatNumber } from '../../shell/format';

  const { runs }: { runs: Item<RunSummary>[] } = $props();

  const HEIGHT = 220;
  const MARGIN = { top: 12, right: 12, bottom: 12, left: 64 };
  let width = $state(600);

  const highest = $derived(Math.max(...runs.map(({ summary }) => summary.score)));
  /** A round step that gives about four lines. */
  const step = $derived.by(() => {
    const rough = Math.max(highest, 400) / 4;
    const power = 10 ** Math.floor(Math.log10(rough));
    return power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  });
  const lines = $derived(Math.max(Math.ceil(highest / step), 1));
  const x = (index: number): number =>
    MARGIN.left + ((index + 0.5) / runs.length) * (width - MARGIN.left - MARGIN.right);
  const y = (score: number): number =>
    HEIGHT - MARGIN.bottom - (score / (lines * step)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const record = $derived.by(() => {
    let best = 0;
    const steps = runs.map(({ summary }, index) => {
      best = Math.max(best, summary.score);
      return index === 0 ? `M${x(0)} ${y(best)}` : `H${x(index)}V${y(best)}`;
    });
    return `${steps.join('')}H${width - MARGIN.right}`;
  });
</script>

<div bind:clientWidth={width}>
  <svg
    height={HEIGHT}
    role="img"
    aria-label="Scores of your last {counted(runs.length, 'run')}. The best is {formatNumber(
      highest,
    )}."
  >
    {#each { length: lines + 1 }, line}
      <line x1={MARGIN.left} x2={width - MARGIN.right} y1={y(line * step)} y2={y(line * step)} />
      <text x={MARGIN.left - 8} y={y(line * step)}>{formatNumber(line * step)}</text>
    {/each}
    <path d={record} />
    {#each runs as { id, summary, createdMs }, index (id)}
      <circle cx={x(index)} cy={y(summary.score)} r={runs.length > 80 ? 2.5 : 4}>
        <title>{formatNumber(summary.score)} · {formatMoment(createdMs)}</title>
      </circle>
    {/each}
  </svg>
</div>

<style>
  svg {
    display: block;
    width: 100%;
  }

  line {
    stroke: var(--line);
  }

  text {
    fill: var(--ink-soft);
    font-size: var(--text-xs);
    text-anchor: end;
    dominant-baseline: middle;
  }

  path {
    fill: none;
    stroke: var(--good);
    stroke-width: 2;
  }

  circle {
    fill: var(--accent);
  }
</style>
