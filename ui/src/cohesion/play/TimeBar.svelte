<!-- Time left, as a length. The browser runs it from Rust's deadline; it decides nothing. -->
<script lang="ts">
  import type { Clock } from '../../bridge/generated/cohesion';

  const { clock, untilDeadline }: { clock: Clock; untilDeadline: () => number | null } = $props();

  const URGENT_MS = 2500;
  let isUrgent = $state(false);

  function run(bar: HTMLElement): () => void {
    const until = untilDeadline() ?? 0;
    const duration = Math.min(until, clock.leftMs);
    const shrink = { transform: [`scaleX(${duration / clock.allowanceMs})`, 'scaleX(0)'] };
    const animation = bar.animate(shrink, { duration, delay: until - duration, fill: 'both' });
    isUrgent = until <= URGENT_MS;
    const timer = setTimeout(() => (isUrgent = true), until - URGENT_MS);
    return () => {
      animation.cancel();
      // Or WebKit would keep it for ever, and with it the room (its bug 318856).
      animation.timeline = null;
      clearTimeout(timer);
    };
  }
</script>

<div class="track" role="img" aria-label="Time left">
  <div class={['bar', { urgent: isUrgent }]} {@attach run}></div>
</div>

<style>
  .track {
    position: absolute;
    inset: 0 0 auto;
    height: 6px;
    background: var(--surface-sunk);
  }

  .bar {
    height: 100%;
    background: var(--accent);
    transform-origin: left;
  }

  .urgent {
    background: var(--bad);
  }
</style>
