<script lang="ts">
  import { linkTutorial, type Lesson, type LessonAttempt } from '../../bridge/generated/cohesion';
  import Button from '../../shell/Button.svelte';
  import { navigation } from '../../shell/navigation.svelte';
  import { preferences } from '../../shell/preferences.svelte';
  import { launch, PRACTICE } from '../launch';
  import { ALL_MODES } from '../play/menu';
  import { isNewerTableAim, Table } from '../play/table.svelte';
  import TableView from '../play/TableView.svelte';
  import { openPuzzles } from '../puzzles/picks';
  import Sheet from '../result/Sheet.svelte';
  import { LESSON_ORDER, LESSONS } from './lessons';

  let attempt = $state.raw<LessonAttempt | null>(null);
  let begin: (lesson: Lesson) => void;

  const table = new Table((listener) => {
    const link = linkTutorial(
      {
        ...listener,
        snapshot: ([view, latest]) => {
          listener.snapshot(view);
          attempt = latest;
        },
        event: (event) =>
          event.type === 'table' ? listener.event(event.event) : note(event.attempt),
      },
      isNewerTableAim,
    );
    begin = (lesson) => link.send({ type: 'begin', lesson });
    begin(preferences.current.cohesionLesson);
    return { ...link, send: (input) => link.send({ type: 'table', input }) };
  });

  const number = $derived(attempt ? LESSON_ORDER.indexOf(attempt.lesson) : 0);
  const isFinished = $derived(attempt?.passed === true && number === LESSON_ORDER.length - 1);
  const isJudged = $derived(attempt !== null && attempt.passed !== null);

  $effect(() => {
    const goal = isJudged || attempt?.lesson === 'place' ? [] : (attempt?.goal ?? []);
    table.display.draw((scene) => scene.setSuggestion(goal));
    if (isJudged) table.display.draw((scene) => scene.setGhost(null));
  });

  /** Remembers where to go on from. After the last lesson, that is the first again. */
  function note(latest: LessonAttempt): void {
    attempt = latest;
    if (!latest.passed) return;
    const next = LESSON_ORDER[number + 1];
    preferences.update(
      next ? { cohesionLesson: next } : { cohesionLesson: 'place', knowsCohesion: true },
    );
  }

  function leave(): void {
    preferences.update({ knowsCohesion: true });
    navigation.replace('cohesion');
  }

  function onward({ lesson, passed }: LessonAttempt): { label: string; onclick(): void } {
    const next = (passed && LESSON_ORDER[number + 1]) || lesson;
    return { label: passed ? 'Next' : 'Try again', onclick: () => begin(next) };
  }
</script>

{#snippet result()}
  <Sheet
    title="You know the rules"
    tone="good"
    next={{ label: 'On to puzzles', run: () => openPuzzles('puzzles') }}
    others={[{ label: 'Practice', run: () => launch(PRACTICE) }, ALL_MODES]}
  >
    <p class="hint">Puzzles teach the big clears. Practice is the real game with no clock.</p>
  </Sheet>
{/snippet}

<TableView {table} yields={isJudged} result={isFinished ? result : undefined}>
  {#snippet strip()}
    {#if attempt}
      {const words = $derived(LESSONS[attempt.lesson])}
      <div class="lesson">
        <div aria-live="polite" aria-atomic="true">
          <h1><span class="badge">{number + 1} of {LESSON_ORDER.length}</span> {words.title}</h1>
          <p>{isJudged ? (attempt.passed ? words.praise : words.correction) : words.task()}</p>
        </div>
        {#if isJudged && !isFinished}
          <Button {...onward(attempt)} look="primary" {@attach (button) => button.focus()} />
        {:else if !isJudged}
          <Button label="Skip" look="quiet" onclick={leave} />
        {/if}
      </div>
    {/if}
  {/snippet}
</TableView>

<style>
  .lesson {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    height: 96px;
    padding: 0 var(--space-4) 0 var(--space-5);
    border-bottom: 1px solid var(--line);
  }

  h1 {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    font-size: var(--text-lg);
  }

  @container table (max-width: 520px) or (max-height: 420px) {
    .lesson {
      gap: var(--space-1);
      height: 76px;
      padding: 0 var(--space-1) 0 var(--space-2);
    }

    .lesson > :global(.button) {
      flex: none;
      padding: 0 var(--space-3);
    }

    h1 {
      font-size: var(--text-sm);
    }

    .lesson p {
      font-size: var(--text-xs);
      line-height: 1.25;
    }
  }
</style>
