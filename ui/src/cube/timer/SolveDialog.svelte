<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import { replaySolve } from '../../bridge/cube';
  import type { CubeSolve } from '../../bridge/types/CubeSolve';
  import Button from '../../shell/Button.svelte';
  import Dialog from '../../shell/Dialog.svelte';
  import { counted, formatMoment, formatNumber } from '../../shell/format';
  import { toasts } from '../../shell/toasts.svelte';
  import { formatResult, formatTime } from './format';
  import { edit } from './logbook.svelte';
  import Verdict from './Verdict.svelte';

  const { solve, onclose }: { solve: CubeSolve; onclose: () => void } = $props();
  let comment = $state(untrack(() => solve.comment));

  function keepComment(): void {
    if (comment !== solve.comment) edit({ type: 'comment', solve: solve.id, comment });
  }

  /** Escape closes the dialog without the field ever losing the focus. */
  function close(): void {
    keepComment();
    onclose();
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
      onclick={() => replaySolve(solve.id).then(onclose, toasts.problem)}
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
