<script lang="ts">
  import { exportRun, type Progress, type TimedStatus } from '../../bridge/generated/cohesion';
  import { runActions } from '../../community/publishing/actions';
  import { copyLink } from '../../community/sharing';
  import { formatDuration, formatNumber } from '../../shell/format';
  import { launch } from '../launch';
  import { reportExport } from '../library/export';
  import {
    describeRest,
    describeResult,
    faceGoal,
    formatGap,
    formatTime,
    MODES,
    resultOf,
  } from '../modes';
  import { ALL_MODES } from '../play/menu';
  import { gameSetup } from '../play/origin';
  import type { Table } from '../play/table.svelte';
  import RaceChart from '../race/RaceChart.svelte';
  import { challengeFriend } from '../race/challenge';
  import { watch } from '../viewer/watch';
  import { bestFor } from './best';
  import { savePicture } from './picture';
  import Sheet from './Sheet.svelte';

  interface Props {
    table: Table;
    timed: TimedStatus;
    progress: Progress | null;
  }

  const { table, timed, progress }: Props = $props();
  const { race, shortMode, origin } = $derived(timed);
  const { figure, unit } = $derived(resultOf(timed));
  const best = $derived(progress && bestFor(progress, table.k, timed));
  const isBest = $derived(best?.id === timed.id);
  const name = $derived(
    shortMode ? MODES[shortMode].name : origin.type === 'daily' ? 'Daily challenge' : 'Timed run',
  );

  const title = $derived.by(() => {
    if (race?.isWon) return 'You beat the ghost';
    if (race) return race.isLost ? 'The ghost wins' : 'A dead heat';
    if (timed.end === 'limit') return `${shortMode ? name : 'Run'} complete`;
    if (timed.end) return timed.end === 'strikes' ? 'Three strikes' : 'Jammed: no piece fits';
    return 'Run ended';
  });

  const figures = $derived([
    ['Level', timed.level],
    ['Faces', formatNumber(timed.faces)],
    ['Pieces', formatNumber(timed.pieces)],
    // A clock that was stopped by hand is still on show, and has run past the last move.
    [timed.limit && !timed.end ? 'Last move' : 'Time', formatDuration(timed.ms)],
  ]);

  const share = (): void => challengeFriend({ type: 'table' });
  const next = $derived.by(() => {
    if (race?.isWon) return { label: 'Answer with a link', run: share };
    if (race) return { label: 'Race again', run: () => launch({ type: 'restart' }) };
    if (shortMode) return { label: 'Try again', run: () => table.tryAgain() };
    return { label: 'Play again', run: () => launch({ type: 'again' }) };
  });

  function picture(): void {
    const summary = describeRest(timed);
    const lines = [unit, timed.assisted ? `${summary}, assisted` : summary];
    if (table.display.scene) savePicture(table.display.scene, { title: name, figure, lines });
  }

  function copyDaily(date: number): void {
    const result = `${describeResult(timed)}${timed.assisted ? ', assisted' : ''}`;
    copyLink(`cohesion?daily=${date}`, `Cohesion daily challenge: ${result}`);
  }

  const others = $derived(
    [
      (!race || race.isWon) && { label: 'Same deal', run: () => launch({ type: 'restart' }) },
      {
        label: 'Review',
        run: () => watch({ type: 'table' }, 'review', { type: 'run', id: timed.id }),
      },
      !race?.isWon && { label: 'Challenge a friend', run: share },
      origin.type === 'daily' && { label: 'Copy result', run: () => copyDaily(origin.date) },
      ...runActions(timed.id, timed),
      { label: 'Save picture', run: picture },
      { label: 'Export replay', run: () => reportExport(exportRun()) },
      ALL_MODES,
    ].filter((action) => action !== false),
  );
</script>

<Sheet
  {title}
  tone={isBest || race?.isWon ? 'good' : 'plain'}
  {next}
  {others}
  waits={timed.end !== null}
>
  <p><strong class="score">{figure}</strong> {unit}</p>
  <p class="row badges">
    {#if timed.assisted}<span class="badge">Assisted</span>{/if}
    {#if isBest}<span class="badge best">Personal best</span>
    {:else if best}<span class="hint">Your best is {resultOf(best.summary).figure}</span>{/if}
    {#if progress?.streak && progress.streakRun === timed.id}
      <span class="badge">{progress.streak}-day streak</span>
    {/if}
  </p>

  {#snippet details()}
    {#if race}<RaceChart measure={faceGoal(timed.limit) === null ? 'score' : 'faces'} />{/if}
    {#if timed.splits.length > 0}
      <ol aria-label="Splits">
        {#each timed.splits as [ms, gap], face (face)}
          <li>
            {formatTime(ms)}
            {#if gap !== null}<b class={gap > 0 ? 'behind' : 'ahead'}>{formatGap(gap)}</b>{/if}
          </li>
        {/each}
      </ol>
    {:else}
      <dl>
        {#each figures as [label, value] (label)}
          <div>
            <dt class="caption">{label}</dt>
            <dd>{value}</dd>
          </div>
        {/each}
      </dl>
    {/if}
  {/snippet}
</Sheet>
<p class="hint selectable setup">{gameSetup(table.k, timed)}</p>

<style>
  .badges {
    justify-content: center;
  }

  .badges:not(:has(*)) {
    display: none;
  }

  .best {
    background: #ffe07a;
    color: #141833;
    font-size: var(--text-sm);
  }

  dl {
    display: flex;
    justify-content: space-evenly;
  }

  dd {
    font-size: clamp(1rem, 3cqh, 1.25rem);
    font-weight: 700;
    line-height: 1.2;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(3.6em, 17%), 1fr));
    gap: var(--space-1);
    margin: 0;
    padding: 0;
    font-size: var(--text-xs);
    line-height: 1.2;
    list-style: none;
  }

  b {
    display: block;
  }

  .ahead {
    color: var(--good);
  }

  .behind {
    color: var(--bad);
  }

  .setup {
    font-size: var(--text-xs);
    text-align: center;
  }
</style>
