<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Paintbrush from '@lucide/svelte/icons/paintbrush';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import type { CubeLesson, CubeStep } from '../../bridge/generated/cube';
  import Button from '../../shell/Button.svelte';
  import { keepAwake } from '../../shell/awake';
  import { centreOf, FACES, type Face } from '../faces';
  import Moves from '../Moves.svelte';
  import { recoloured, STANDARD } from '../palette';
  import type { Session } from '../session.svelte';
  import TurnPad from '../TurnPad.svelte';
  import Worded from './Worded.svelte';

  interface Props {
    session: Session;
    lesson: CubeLesson;
    step: CubeStep;
    state: string;
    onlost: () => void;
  }

  const { session, lesson, step, state, onlost }: Props = $props();

  const centre = (face: Face): string | undefined => STANDARD[FACES.indexOf(centreOf(state, face))];

  const title = $derived(recoloured(lesson.stages[step.stage] ?? ''));
  const holder = $derived(lesson.inHand ? 'Before this move, your cube has' : 'You now have');
  const advice = $derived(step.advice);

  let foot: HTMLElement | undefined;
  let isUsingPad = false;

  /** The cue's button stands in for the rotations that the pad lacks. */
  function notePad({ target }: MouseEvent): void {
    const buttons = isUsingPad ? '.pad, .cue' : '.pad';
    isUsingPad = target instanceof Element && target.closest(buttons) !== null;
  }

  // The pad stays under the finger while the words above it grow and shrink.
  $effect.pre(() => {
    void lesson;
    if (!isUsingPad || !foot) return;
    const before = foot.getBoundingClientRect().top;
    void tick().then(() =>
      foot?.parentElement?.scrollBy(0, foot.getBoundingClientRect().top - before),
    );
  });

  /** On a small screen, new advice would otherwise appear out of sight. */
  function rewind(top: HTMLElement): void {
    void advice;
    if (!isUsingPad) top.parentElement?.scrollTo(0, 0);
  }

  /** The button that began the lesson is gone, and has taken the focus with it. */
  function takeLostFocus(next: HTMLElement): void {
    if (document.activeElement === document.body) next.focus({ preventScroll: true });
  }

  $effect(keepAwake);
</script>

<svelte:window onclickcapture={notePad} onkeydowncapture={() => (isUsingPad = false)} />

<div class="steps grid" {@attach rewind}>
  <Button
    label="Back"
    icon={ChevronLeft}
    aria-disabled={!lesson.canGoBack}
    onclick={() => session.step('back')}
  />
  <h2 class="brief">{step.stage + 1}/{lesson.stages.length} {title}</h2>
  <Button
    label="Next"
    icon={ChevronRight}
    look="primary"
    {@attach takeLostFocus}
    onclick={() => session.step('next')}
  />
</div>
<section class="stage" aria-label="Stage">
  <div class="bar" aria-hidden="true">
    {#each lesson.stages as name, i (name)}
      <span class={[i < step.stage && 'done', i === step.stage && 'now']} title={recoloured(name)}
      ></span>
    {/each}
  </div>
  <p class="caption">Stage {step.stage + 1} of {lesson.stages.length}</p>
  <h2>{title}</h2>
  <p class="hint">{recoloured(step.goal)}</p>
</section>
<section class="advice stack" aria-label="This step">
  <div role="status">
    {#if lesson.offCourse}
      <p class="slip">That was another move. Take it back first.</p>
    {:else if lesson.replanned}
      <p class="slip">That was another move. No harm done: here is a new plan.</p>
    {/if}
    <p><Worded text={advice} /></p>
  </div>
  {#if step.moves.length > 1}<Moves moves={step.moves} made={step.made} />{/if}
  <p class="hint">
    <Worded text="{holder} {centre('U')} on top and {centre('F')} in front." />
  </p>
</section>
<div class="foot stack" bind:this={foot}>
  {#if !lesson.inHand}<TurnPad {session} />{/if}
  <div class="row spread">
    <Button label="Lost? Enter my cube" icon={Paintbrush} look="quiet" onclick={onlost} />
    <Button
      label="End lesson"
      icon={X}
      look="quiet"
      onclick={() => session.leaveLesson(() => session.send({ type: 'dismiss' }))}
    />
  </div>
</div>

<style>
  .steps {
    grid-template-columns: 1fr 2fr;
  }

  .brief {
    display: none;
  }

  .bar {
    display: flex;
    gap: 3px;
    margin-bottom: var(--space-2);
  }

  .bar span {
    flex: 1;
    height: 6px;
    border-radius: 3px;
    background: var(--surface-hover);
  }

  .bar .done {
    background: var(--good);
  }

  .bar .now {
    background: var(--accent);
  }

  .advice {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .slip {
    margin-bottom: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: 8px;
    background: var(--warn-wash);
    color: var(--warn);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .foot {
    gap: var(--space-1);
    margin-top: auto;
  }

  .foot :global(.quiet) {
    padding: 0 var(--space-2);
  }

  @media (max-width: 700px), (max-height: 500px) {
    .steps,
    .advice {
      order: -1;
    }

    .steps {
      position: sticky;
      top: 0;
      z-index: 1;
      grid-template-columns: auto 1fr auto;
      align-items: center;
      background: var(--surface);
      box-shadow: 0 calc(-1 * var(--inset)) var(--surface);
    }

    .steps :global(.button) {
      gap: 0;
      padding: 0 var(--space-3) 0 var(--space-1);
    }

    .steps :global(.primary) {
      padding: 0 var(--space-5) 0 var(--space-4);
    }

    .stage :is(.caption, h2) {
      display: none;
    }

    .bar {
      margin-bottom: var(--space-1);
    }

    .brief {
      display: block;
      font-size: var(--text-xs);
      font-weight: 700;
      letter-spacing: 0;
      line-height: 1.2;
      text-align: center;
    }

    .advice {
      gap: var(--space-2);
      padding: 0;
      border: 0;
      font-size: var(--text-sm);
    }
  }
</style>
