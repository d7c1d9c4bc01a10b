<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { tick, untrack } from 'svelte';
  import type { CubeSolve } from '../../bridge/types/CubeSolve';
  import type { ItemId } from '../../bridge/types/ItemId';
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
  let comment = $state(untrack(() => solve.comment));

  function keepComment(): void {
    if (comment !== solve.comment) edit({ type: 'comment', solve: solve.id, comment });
  }

  /** Escape closes the dialog without the field ever losing the focus. */
  function close(): void {
    keepComment();
    onclose();
  }

  /** The dialog hands the focus back before the replay, or its question, takes it. */
  async function replay(): Promise<void> {
    const { id } = solve;
    onclose();
    await tick();
    onreplay(id);
  }
</script>

<Dialog title="Solve {formatNumber(solve.number)}" onclose={close}>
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
    <input class="input" bind:value={comment} onchange={keepComment} />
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
