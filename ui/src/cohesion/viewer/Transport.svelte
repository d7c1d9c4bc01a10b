<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import type { ViewerFrame } from '../../bridge/generated/cohesion';
  import Button from '../../shell/Button.svelte';
  import { formatNumber } from '../../shell/format';
  import type { Screening } from './screening.svelte';

  interface Props {
    screening: Screening;
    frame: ViewerFrame;
    moves: number;
  }

  const { screening, frame, moves }: Props = $props();
  const SPEEDS = [50, 100, 200, 400, 800, 1600];
</script>

<div class="transport">
  <label class="field">
    {#if frame.position < moves}Move {formatNumber(frame.position + 1)} of {formatNumber(
        moves,
      )}{:else}End of the run{/if}
    <span class="track">
      {#each screening.mistakes as { index } (index)}
        <i style:left="{(100 * index) / moves}%"></i>
      {/each}
      <input
        type="range"
        aria-label="Move"
        max={moves}
        value={frame.position}
        oninput={(event) => screening.send({ type: 'seek', to: event.currentTarget.valueAsNumber })}
      />
    </span>
  </label>
  <div class="buttons">
    <Button
      label="Previous move"
      icon={StepBack}
      iconOnly
      onclick={() => screening.send({ type: 'back' })}
    />
    <Button
      label={frame.playing ? 'Pause' : 'Play'}
      icon={frame.playing ? Pause : Play}
      iconOnly
      look="primary"
      onclick={() => screening.send({ type: frame.playing ? 'pause' : 'play' })}
    />
    <Button
      label="Next move"
      icon={StepForward}
      iconOnly
      onclick={() => screening.send({ type: 'forward' })}
    />
    <select
      class="input"
      aria-label="Speed"
      value={frame.speedPercent}
      onchange={(event) =>
        screening.send({ type: 'speed', percent: Number(event.currentTarget.value) })}
    >
      {#each SPEEDS as percent (percent)}<option value={percent}>{percent / 100}×</option>{/each}
    </select>
  </div>
</div>

<style>
  .field {
    gap: 0;
  }

  .track {
    position: relative;
    display: flex;
    margin: 0 11px;
  }

  /* The thumb's centre stops half its width from each end. */
  input[type='range'] {
    position: relative;
    flex: none;
    width: calc(100% + 22px);
    margin: 0 -11px;
  }

  i {
    position: absolute;
    top: 4px;
    width: 10px;
    height: 8px;
    background: var(--bad);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    translate: -50%;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .buttons > :global(*) {
    flex: 1;
  }

  .buttons > select {
    flex: 1 0 80px;
  }
</style>
