<!-- Results in order, with a line through them or along the best so far. -->
<script lang="ts">
  import { counted, formatMoment } from '../../shell/format';

  interface Props {
    points: [unixMs: number, value: number][];
    format: (value: number) => string;
    line: 'most' | 'least' | 'each';
  }

  const { points, format, line }: Props = $props();

  const HEIGHT = 220;
  const MARGIN = { top: 12, right: 12, bottom: 12, left: 56 };
  let width = $state(600);

  const values = $derived(points.map(([, value]) => value));
  const highest = $derived(Math.max(...values));
  /** A round step that gives about four lines. */
  const step = $derived.by(() => {
    const rough = Math.max(highest, 4) / 4;
    const power = 10 ** Math.floor(Math.log10(rough));
    return power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  });
  const rules = $derived(Math.max(Math.ceil(highest / step), 1));

  const x = (index: number): number =>
    MARGIN.left + ((index + 0.5) / points.length) * (width - MARGIN.left - MARGIN.right);
  const y = (value: number): number =>
    HEIGHT - MARGIN.bottom - (value / (rules * step)) * (HEIGHT - MARGIN.top - MARGIN.bottom);

  const path = $derived.by(() => {
    if (line === 'each') return `M${values.map((value, at) => `${x(at)} ${y(value)}`).join('L')}`;
    let [best = 0] = values;
    const start = `M${x(0)} ${y(best)}`;
    const steps = values.map((value, index) => {
      best = line === 'most' ? Math.max(best, value) : Math.min(best, value);
      return `H${x(index)}V${y(best)}`;
    });
    return `${start}${steps.join('')}H${width - MARGIN.right}`;
  });
</script>

<div bind:clientWidth={width}>
  <svg
    height={HEIGHT}
    role="img"
    aria-label="Your last {counted(points.length, 'result')}, from {format(
      Math.min(...values),
    )} to {format(highest)}"
  >
    {#each { length: rules + 1 }, rule}
      <line x1={MARGIN.left} x2={width - MARGIN.right} y1={y(rule * step)} y2={y(rule * step)} />
      <text x={MARGIN.left - 8} y={y(rule * step)}>{format(rule * step)}</text>
    {/each}
    <path d={path} />
    {#each points as [unixMs, value], index (index)}
      <circle cx={x(index)} cy={y(value)} r={points.length > 80 ? 2.5 : 4}>
        <title>{format(value)} · {formatMoment(unixMs)}</title>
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
