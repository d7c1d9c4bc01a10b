<script lang="ts" generics="Run extends RankedRun & { rank?: number }">
  import Eye from '@lucide/svelte/icons/eye';
  import type { RankedRun } from '../../bridge/generated/community';
  import type { Snippet } from 'svelte';
  import Button from '../../shell/Button.svelte';
  import { formatDuration, formatMoment, formatNumber } from '../../shell/format';
  import { account } from '../account/account.svelte';

  interface Props {
    runs: Run[];
    /** The column that says which run it is: its heading, and its cell for a run. */
    heading: string;
    lead: Snippet<[Run]>;
    onopen: (id: string) => void;
  }

  const { runs, heading, lead, onopen }: Props = $props();
  const isRanked = $derived(runs[0]?.rank !== undefined);
  const isOwn = (run: Run): boolean => isRanked && run.did === account.view.profile?.did;
</script>

<table class="card">
  <thead>
    <tr class="caption">
      {#if isRanked}<th class="rank"><span class="visually-hidden">Rank</span></th>{/if}
      <th class="lead">{heading}</th>
      <th>Score</th>
      <th>Time</th>
      <th class="roomy">Date</th>
      <th><span class="visually-hidden">Replay</span></th>
    </tr>
  </thead>
  <tbody>
    <!-- By position: a run can come on two pages if the standings moved in between. -->
    {#each runs as run, index (index)}
      <tr class={{ own: isOwn(run) }}>
        {#if isRanked}<td class="rank">{run.rank}</td>{/if}
        <td class="lead"><div>{@render lead(run)}</div></td>
        <td class="score"><strong>{formatNumber(run.score)}</strong></td>
        <td class="time hint">{formatDuration(run.ms)}</td>
        <td class="roomy hint">{formatMoment(run.created)}</td>
        <td class="open">
          <Button
            label="Open run {index + 1}"
            icon={Eye}
            iconOnly
            look="quiet"
            onclick={() => onopen(run.id)}
          />
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    padding: 0;
    overflow: hidden;
    border-spacing: 0;
  }

  th,
  td {
    padding: var(--space-1) clamp(var(--space-1), 1.5vw, var(--space-4));
    text-align: right;
    white-space: nowrap;
  }

  th {
    height: var(--target);
    font-weight: inherit;
  }

  td {
    border-top: 1px solid var(--line);
  }

  tr > :first-child {
    padding-left: var(--space-4);
  }

  .rank {
    padding-right: 0;
    color: var(--ink-soft);
  }

  /* It takes the width that the rest leave, and a name too long for that is cut. */
  .lead {
    width: 100%;
    max-width: 0;
    text-align: left;
  }

  div {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  div > :global(:first-child) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .own {
    background: var(--accent-wash);
  }

  @media (max-width: 699px) {
    .roomy {
      display: none;
    }
  }

  /* Two lines a run, so that neither a long name nor a long score squeezes the other. */
  @media (max-width: 479px) {
    thead {
      display: none;
    }

    tr {
      display: grid;
      grid-template: 'rank lead lead open' 'rank score time open' / auto auto minmax(0, 1fr) auto;
      align-items: center;
      padding: var(--space-2) var(--space-1) var(--space-2) var(--space-3);
    }

    tr + tr {
      border-top: 1px solid var(--line);
    }

    td,
    tr > td:first-child {
      padding: 0 var(--space-2) 0 0;
      border: 0;
      text-align: left;
    }

    .rank {
      grid-area: rank;
      min-width: calc(2ch + var(--space-2));
    }

    .lead {
      grid-area: lead;
      min-width: 100%;
    }

    .lead :global(button) {
      min-height: 24px;
    }

    .score {
      grid-area: score;
    }

    .time {
      grid-area: time;
    }

    .open {
      grid-area: open;
      padding: 0;
    }
  }
</style>
