<!-- One page of a set's solves, newest first. -->
<script lang="ts">
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import type { CubeLog } from '../../bridge/generated/cube';
  import type { ItemId } from '../../bridge/generated/library';
  import Button from '../../shell/Button.svelte';
  import { formatNumber } from '../../shell/format';
  import { formatResult, formatTime } from './format';
  import SolveDialog from './SolveDialog.svelte';

  interface Props {
    log: CubeLog;
    onpage: (upTo: number | null) => void;
    onreplay: (solve: ItemId) => void;
  }

  const { log, onpage, onreplay }: Props = $props();
  let openId = $state<ItemId | null>(null);

  const open = $derived(log.solves.find(({ id }) => id === openId));
  const [newest, oldest] = $derived([log.solves[0]?.number ?? 0, log.solves.at(-1)?.number ?? 0]);
  const newer = $derived(newest + log.solves.length);

  // Undoing a delete must not open the dialog again.
  $effect(() => void (open || (openId = null)));
</script>

<table class="ruled" aria-label="Solves">
  <thead class="hint">
    <tr><th>No.</th><th>Time</th><th>ao5</th><th>ao12</th></tr>
  </thead>
  <tbody>
    {#each log.solves as solve (solve.id)}
      <tr onclick={() => (openId = solve.id)}>
        <td class="hint">
          {formatNumber(solve.number)}
          {#if solve.comment}<MessageSquare size={12} aria-label="Has a comment" role="img" />{/if}
        </td>
        <td class={[solve.time === 'DNF' ? 'error' : solve.time === log.summary.best && 'best']}>
          <button type="button" aria-label="Solve {solve.number}: {formatResult(solve)}">
            {formatResult(solve)}
          </button>
        </td>
        <td>{formatTime(solve.ao5)}</td>
        <td>{formatTime(solve.ao12)}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#if log.solves.length < log.summary.solves}
  <div class="row spread">
    <Button label="Newest" disabled={newest === log.summary.solves} onclick={() => onpage(null)} />
    <Button
      label="Newer"
      disabled={newest === log.summary.solves}
      onclick={() => onpage(newer < log.summary.solves ? newer : null)}
    />
    <Button label="Older" disabled={oldest === 1} onclick={() => onpage(oldest - 1)} />
  </div>
{/if}
{#if open}<SolveDialog solve={open} {onreplay} onclose={() => (openId = null)} />{/if}

<style>
  th,
  td {
    padding: 0;
  }

  tbody tr {
    cursor: pointer;
  }

  tbody tr:hover {
    background: var(--surface-sunk);
  }

  button {
    min-height: 32px;
    font-weight: 700;
  }

  .best {
    color: var(--good);
  }

  @media (pointer: coarse) {
    button {
      min-height: var(--target);
    }
  }
</style>
