<script lang="ts">
  import type { CubeSummary } from '../../bridge/generated/cube';
  import { counted, formatNumber } from '../../shell/format';
  import { formatTime } from './format';

  const { summary }: { summary: CubeSummary } = $props();

  const AVERAGES = ['ao5', 'ao12', 'ao50', 'ao100'] as const;
</script>

<section aria-label="Statistics">
  <div class="row spread">
    <p><span class="hint">Best</span> <b>{formatTime(summary.best)}</b></p>
    <p><span class="hint">Mean</span> <b>{formatTime(summary.mean)}</b></p>
    <p class="hint">{counted(summary.solves, 'solve')}, {formatNumber(summary.dnf)} DNF</p>
  </div>
  <table class="ruled">
    <thead>
      <tr>
        <td></td>
        {#each AVERAGES as name (name)}<th scope="col">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each [['Now', ''], ['Best', 'best_']] as const as [label, prefix] (label)}
        <tr>
          <th scope="row">{label}</th>
          {#each AVERAGES as name (name)}<td>{formatTime(summary[`${prefix}${name}`])}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  .row {
    align-items: baseline;
  }

  b {
    font-size: var(--text-lg);
  }

  table {
    margin-top: var(--space-2);
  }

  th {
    color: var(--ink-soft);
  }

  tbody tr {
    font-weight: 650;
  }

  td {
    padding: var(--space-1) 0;
  }
</style>
