<script lang="ts" generics="Run extends RankedRun">
  import Eye from '@lucide/svelte/icons/eye';
  import type { Snippet } from 'svelte';
  import type { RankedRun } from '../../bridge/types/RankedRun';
  import Button from '../../shell/Button.svelte';
  import { formatDuration, formatMoment, formatNumber } from '../../shell/format';
  import { account } from '../account/account.svelte';

  interface Props {
    runs: Run[];
    /** The first column: its heading, and its cell for a run. */
    heading: string;
    lead: Snippet<[Run]>;
    onopen: (id: string) => void;
  }

  const { runs, heading, lead, onopen }: Props = $props();
  const isOwn = (run: Run): boolean => 'rank' in run && run.did === account.view.profile?.did;
</script>

<table class="card">
  <thead>
    <tr class="caption">
      <th>{heading}</th>
      <th>Score</th>
      <th class="roomy">Time</th>
      <th class="roomy">Date</th>
      <th><span class="visually-hidden">Replay</span></th>
    </tr>
  </thead>
  <tbody>
    <!-- By position: a run can come on two pages if the standings moved in between. -->
    {#each runs as run, index (index)}
      <tr class={{ own: isOwn(run) }}>
        <td><div>{@render lead(run)}</div></td>
        <td><strong>{formatNumber(run.score)}</strong></td>
        <td class="roomy hint">{formatDuration(run.ms)}</td>
        <td class="roomy hint">{formatMoment(run.created)}</td>
        <td>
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
    width: 100%;
    padding-left: var(--space-4);
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  div {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .own {
    background: var(--accent-wash);
  }

  @media (max-width: 599px) {
    .roomy {
      display: none;
    }

    /* A long score goes under the name, rather than squeezing it. */
    tr {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: flex-end;
    }

    tbody tr {
      border-top: 1px solid var(--line);
    }

    tr > :first-child {
      flex: 1 1 9em;
      width: auto;
    }

    th,
    td {
      height: auto;
      border: 0;
    }

    th:last-child {
      width: var(--target);
    }

    div {
      flex-wrap: wrap;
      row-gap: 0;
    }
  }
</style>
