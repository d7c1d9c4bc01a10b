<!-- The rival's whole board, unfolded, and how the race stands. -->
<script lang="ts">
  import type { RaceStatus, TimedStatus } from '../../bridge/generated/cohesion';
  import { formatNumber } from '../../shell/format';
  import { cellPath, FACE_PATHS, NET_VIEW_BOX } from '../board/net';
  import type { Solid } from '../board/solid';
  import { faceGoal } from '../modes';
  import { currentPalette } from '../palette';
  import type { Table } from '../play/table.svelte';

  interface Props {
    table: Table;
    timed: TimedStatus;
    race: RaceStatus;
    solid: Solid;
  }

  const { table, timed, race, solid }: Props = $props();
  const { board, seam, shapes } = $derived(currentPalette());
  const measure = $derived(faceGoal(timed.limit) === null ? 'score' : 'faces');
  const lead = $derived(timed[measure] - race.now[measure]);
  const side = $derived(lead > 0 ? 'ahead' : 'behind');
  const cells = $derived(table.rival.map((cell) => cellPath(solid, cell)).join(''));
</script>

<figure aria-label="Ghost" class={{ waiting: table.status?.phase === 'ready' }}>
  <svg viewBox={NET_VIEW_BOX} aria-hidden="true">
    <path d={FACE_PATHS.join('')} fill={board} />
    {#if table.status?.phase !== 'paused'}<path d={cells} fill={shapes.triamond} />{/if}
    <path d={FACE_PATHS.join('')} fill="none" stroke={seam} stroke-width="0.03" />
  </svg>
  <figcaption class={lead === 0 ? '' : side}>
    {#if lead === 0}Even{:else}<b>{formatNumber(Math.abs(lead))}</b> {side}{/if}
  </figcaption>
</figure>

<style>
  figure {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    height: calc(var(--net) + 6px);
    font-size: clamp(var(--text-xs), var(--net) / 4, var(--text-md));
    font-weight: 650;
    line-height: 1.1;
  }

  svg {
    flex: 1;
    width: calc(1.7 * var(--net));
    min-height: 0;
  }

  /* The words about the race need the room. */
  @container table (max-width: 620px) {
    .waiting {
      display: none;
    }
  }

  .ahead {
    color: var(--good);
  }

  .behind {
    color: var(--bad);
  }
</style>
