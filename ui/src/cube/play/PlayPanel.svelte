<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Sparkles from '@lucide/svelte/icons/wand-sparkles';
  import type { CubeView } from '../../bridge/generated/cube';
  import Button from '../../shell/Button.svelte';
  import { toasts } from '../../shell/toasts.svelte';
  import Net from '../Net.svelte';
  import Player from '../Player.svelte';
  import type { Session } from '../session.svelte';
  import TurnPad from '../TurnPad.svelte';
  import KeyChart from './KeyChart.svelte';
  import SelfTest from './SelfTest.svelte';

  const { session, view }: { session: Session; view: CubeView } = $props();

  const replace = (type: 'scramble' | 'reset' | 'hint' | 'solve'): void =>
    session.leaveLesson(() => session.send({ type }));

  function help(type: 'hint' | 'solve'): void {
    if (view.solved) toasts.say('The cube is already solved. Scramble it first.');
    else replace(type);
  }
</script>

<TurnPad {session} />
<div class="grid pair">
  <Button label="Scramble" icon={Shuffle} look="primary" onclick={() => replace('scramble')} />
  <Button label="Reset" icon={RotateCcw} onclick={() => replace('reset')} />
  <Button label="Hint" icon={Lightbulb} onclick={() => help('hint')} />
  <Button label="Solve" icon={Sparkles} onclick={() => help('solve')} />
</div>
{#if session.player?.source === 'solution'}
  <Player {session} player={session.player} title="Solution" />
{/if}
{#if view.scramble}
  <section class="scramble grid pair" aria-label="The scramble">
    <div>
      <h2 class="caption">Scramble</h2>
      <p class="selectable">{view.scramble.moves}</p>
    </div>
    <Net state={view.scramble.state} label="The scrambled cube, unfolded" />
  </section>
{/if}
<div>
  <details>
    <summary>Slices and rotations</summary>
    <TurnPad {session} label="Slices and rotations" layers={['M', 'E', 'S', 'x', 'y', 'z']} />
  </details>
  <details>
    <summary>Keyboard</summary>
    <KeyChart />
  </details>
</div>
<SelfTest {session} />

<style>
  .scramble {
    gap: var(--space-3);
    align-items: center;
  }

  .scramble p {
    margin-top: var(--space-1);
    font-weight: 600;
    word-spacing: 0.25em;
  }

  details {
    border-top: 1px solid var(--line);
  }

  details[open] {
    padding-bottom: var(--space-3);
  }

  summary {
    padding: 0;
    font-size: var(--text-sm);
    font-weight: 650;
    line-height: var(--target);
  }
</style>
