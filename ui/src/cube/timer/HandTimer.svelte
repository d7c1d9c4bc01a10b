<!-- Takes the stage to time a real cube. All of it is the pad. -->
<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { CubeLog, CubeTimer } from '../../bridge/generated/cube';
  import Button from '../../shell/Button.svelte';
  import { device } from '../../shell/device.svelte';
  import Net from '../Net.svelte';
  import type { Session } from '../session.svelte';
  import Clock from './Clock.svelte';
  import { formatTime } from './format';
  import Verdict from './Verdict.svelte';

  interface Props {
    session: Session;
    timer: CubeTimer;
    log: CubeLog | null;
  }

  const { session, timer, log }: Props = $props();
  const hands = $derived(session.hands);

  const phase = $derived(timer.phase.type);
  const isBusy = $derived(phase !== 'idle' || timer.hold === 'ready');
  const summary = $derived(log?.summary);
  const record = $derived(log?.record?.solve === timer.last?.id ? log?.record?.name : undefined);
  const advice = $derived.by(() => {
    const [tap, hold] = device.isTouchFirst
      ? ['Tap', 'Touch and hold']
      : ['Press Space', 'Hold Space'];
    if (phase === 'running') return '';
    if (log?.current.takesSolves === false) return 'Choose a 3×3 set to time a solve.';
    if (phase === 'idle' && timer.options.inspection) return `${tap} to start inspecting.`;
    return timer.hold === 'ready' ? 'Let go to start.' : `${hold} until it is ready, then let go.`;
  });

  function press(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.button !== 0) return;
    if (event.pointerType !== 'touch') event.currentTarget.setPointerCapture(event.pointerId);
    // The first finger of a touch, so any still counted were lifted unheard.
    if (event.isPrimary) hands.lose((contact) => typeof contact === 'number');
    hands.down(event.pointerId);
  }
</script>

<!-- Cancelling the touch's end keeps the tap that stops the clock from pressing what appears under it. -->
<div
  class={['pad', (phase === 'running' || hands.isStopping) && 'everywhere']}
  role="application"
  aria-label="Timer pad"
  onpointerdown={press}
  onpointerup={(event) => hands.up(event.pointerId)}
  onpointercancel={(event) => hands.lose((contact) => contact === event.pointerId)}
  ontouchend={(event) => event.preventDefault()}
  oncontextmenu={(event) => event.preventDefault()}
></div>
<div class="frame">
  <div class={['timer', isBusy && 'busy']}>
    <p class="scramble aside">{timer.scramble.moves}</p>
    <div class="middle">
      <p class={['badge', 'aside', !record && 'unearned']}>New best {record}</p>
      <div class="clock"><Clock {session} {timer} /></div>
      <dl class="aside">
        {#each ['ao5', 'ao12'] as const as name (name)}
          <div>
            <dt>{name}</dt>
            <dd>{formatTime(summary?.[name])}</dd>
          </div>
        {/each}
      </dl>
      <div class="next">
        {#if timer.last && !isBusy}
          <div class="control"><Verdict solve={timer.last} /></div>
        {:else}
          <p class="hint">{advice}</p>
        {/if}
      </div>
    </div>
    <div class="skip control aside">
      <Button
        label="New scramble"
        icon={RefreshCw}
        iconOnly
        look="quiet"
        onclick={() => session.time({ type: 'newScramble' })}
      />
    </div>
    <div class="net aside">
      <Net state={timer.scramble.state} label="The scrambled cube, unfolded" />
    </div>
  </div>
</div>

<style>
  .frame,
  .pad {
    position: absolute;
    inset: 0;
  }

  .frame {
    container-type: size;
    pointer-events: none;
  }

  .timer {
    height: 100%;
    display: grid;
    grid-template-rows: 1fr auto 1fr;
    padding: clamp(var(--space-2), 4cqmin, var(--space-6));
    text-align: center;
  }

  .pad {
    touch-action: none;
  }

  /* A hand that slaps down need not aim. */
  .everywhere {
    position: fixed;
    z-index: 20;
  }

  .busy .aside,
  .unearned {
    visibility: hidden;
  }

  .scramble {
    max-width: 27em;
    margin: 0 auto;
    font-size: clamp(0.9375rem, 4.2cqmin, 2rem);
    font-weight: 600;
    line-height: 1.35;
    text-wrap: balance;
    word-spacing: 0.3em;
  }

  .middle {
    display: grid;
    gap: 2cqmin;
    justify-items: center;
  }

  .clock {
    font-size: min(24cqh, 20cqw);
  }

  dl,
  dl div {
    display: flex;
    gap: 1.2em;
    font-size: clamp(var(--text-sm), 3.4cqmin, 1.5rem);
    font-weight: 650;
  }

  dl div {
    gap: 0.4em;
  }

  dt {
    color: var(--ink-soft);
    font-weight: 450;
  }

  .next {
    display: grid;
    height: var(--target);
    place-items: center;
  }

  .control {
    pointer-events: auto;
  }

  .skip,
  .net {
    position: absolute;
    bottom: var(--inset);
  }

  .skip {
    left: var(--inset);
  }

  .net {
    right: var(--inset);
    width: 30cqmin;
  }

  @container (max-width: 440px) and (max-height: 340px) {
    .timer {
      grid-template-rows: auto 1fr;
    }

    .middle {
      align-content: end;
    }

    .clock {
      font-size: 15cqw;
    }

    .skip,
    .net {
      bottom: 42%;
    }

    .skip {
      left: 0;
    }
  }
</style>
