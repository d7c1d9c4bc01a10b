<script lang="ts">
  import {
    exportRun,
    loadProgress,
    type Progress,
    type TimedStatus,
  } from '../../bridge/generated/cohesion';
  import { runActions } from '../../community/publishing/actions';
  import Button from '../../shell/Button.svelte';
  import { formatDuration, formatNumber } from '../../shell/format';
  import { launch } from '../launch';
  import { reportExport } from '../library/export';
  import { watch } from '../viewer/watch';
  import { gameSetup } from './origin';
  import Screen from './Screen.svelte';

  const { k, timed }: { k: number; timed: TimedStatus } = $props();

  const TITLES = { strikes: 'Three strikes', jammed: 'Jammed: no piece fits' };
  let progress = $state.raw<Progress | null>(null);
  // A library that cannot be read has its own banner.
  loadProgress().then(
    (loaded) => (progress = loaded),
    () => {},
  );

  /** When the rules end a run, a tap meant for the last piece may still be on its way. */
  const SETTLE_MS = 800;
  let hasSettled = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (hasSettled = true), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  const figures = $derived([
    ['Level', timed.level],
    ['Faces', formatNumber(timed.faces)],
    ['Pieces', formatNumber(timed.pieces)],
    ['Time', formatDuration(timed.ms)],
  ]);
</script>

<Screen title={timed.end ? TITLES[timed.end] : 'Run ended'}>
  <p>
    <strong class="score">{formatNumber(timed.score)}</strong> points
    {#if timed.assisted}<span class="badge">Assisted</span>{/if}
    {#if progress?.bests.some(({ id }) => id === timed.id)}
      <span class="badge">Personal best</span>
    {/if}
    {#if progress?.streak && progress.streakRun === timed.id}
      <span class="badge">{progress.streak}-day streak</span>
    {/if}
  </p>
  <dl>
    {#each figures as [name, value] (name)}
      <div>
        <dt class="caption">{name}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
  <fieldset disabled={timed.end !== null && !hasSettled}>
    <div class="row">
      <Button label="Play again" look="primary" onclick={() => launch({ type: 'again' })} />
      <Button label="Same deal" onclick={() => launch({ type: 'restart' })} />
    </div>
    <div class="row more">
      {#each runActions(timed.id, timed) as { label, run } (label)}
        <Button {label} look="quiet" onclick={run} />
      {/each}
      <Button label="Review" look="quiet" onclick={() => watch({ type: 'table' }, 'review')} />
      <Button label="Export replay" look="quiet" onclick={() => reportExport(exportRun())} />
    </div>
  </fieldset>
  <p class="hint selectable">{gameSetup(k, timed)}</p>
</Screen>

<style>
  .score {
    font-size: clamp(1.5rem, 9cqh, 3.5rem);
    font-weight: 800;
    line-height: 1;
    letter-spacing: -0.03em;
  }

  fieldset {
    display: contents;
  }

  /* Two to a row, unless height is scarcer than width. */
  @container board (min-height: 421px) or (max-width: 400px) {
    .row.more > :global(.button) {
      flex-basis: 40%;
    }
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
</style>
