<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { onDestroy, tick, untrack } from 'svelte';
  import type { CubeSolve } from '../../bridge/generated/cube';
  import type { ItemId } from '../../bridge/generated/library';
  import Button from '../../shell/Button.svelte';
  import Dialog from '../../shell/Dialog.svelte';
  import { counted, formatMoment, formatNumber } from '../../shell/format';
  import { formatResult, formatTime } from './format';
  import { edit } from './logbook.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    solve: CubeSolve;
    onreplay: (solve: ItemId) => void;
    onclose: () => void;
  }

  const { solve, onreplay, onclose }: Props = $props();
  const PAUSE_MS = 400;

  const { id } = untrack(() => solve);
  const initial = untrack(() => solve.comment);
  let typed = initial;
  let waiting: ReturnType<typeof setTimeout> | null = null;

  /** A comment is stored as it is typed, so that no way of leaving loses it. */
  function keepSoon(comment: string): void {
    typed = comment;
    if (waiting) clearTimeout(waiting);
    waiting = setTimeout(keep, PAUSE_MS);
  }

  function keep(): void {
    if (!waiting) return;
    clearTimeout(waiting);
    waiting = null;
    edit({ type: 'comment', solve: id, comment: typed });
  }

  onDestroy(keep);

  /** The dialog hands the focus back before the replay, or its question, takes it. */
  async function replay(): Promise<void> {
    onclose();
    await tick();
    onreplay(id);
  }
</script>

<Dialog title="Solve {formatNumber(solve.number)}" {onclose}>
  <div>
    <p class="time">{formatResult(solve)}</p>
    <p class="hint">
      {formatTime(solve.rawMs, 3)} on the clock{#if solve.started !== null}, {formatMoment(
          solve.started * 1000,
        )}{/if}
    </p>
  </div>
  <p class="scramble selectable">{solve.scramble.trim()}</p>
  <Verdict {solve} />
  <label class="field">
    Comment
    <input class="input" value={initial} oninput={(event) => keepSoon(event.currentTarget.value)} />
  </label>
  {#if solve.moves}
    <Button
      label="Play back {counted(solve.moves, 'move')}"
      icon={Play}
      look="primary"
      onclick={replay}
    />
  {/if}
</Dialog>

<style>
  .time {
    font-size: 2.5rem;
    font-weight: 700;
    letter-spacing: -0.03em;
    line-height: 1.1;
  }

  .scramble {
    font-weight: 600;
    overflow-wrap: anywhere;
    white-space: pre-line;
    word-spacing: 0.25em;
  }
</style>
