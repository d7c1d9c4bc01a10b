<script lang="ts">
  import { linkTutorial, type Lesson, type LessonAttempt } from '../../bridge/generated/cohesion';
  import Button from '../../shell/Button.svelte';
  import { navigation } from '../../shell/navigation.svelte';
  import { preferences } from '../../shell/preferences.svelte';
  import { isNewerAim, Table } from '../play/table.svelte';
  import TableView from '../play/TableView.svelte';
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
          event.type === 'table' ? listener.event(event.event) : (attempt = event.attempt),
      },
      (previous, next) =>
        previous.type === 'table' &&
        next.type === 'table' &&
        isNewerAim(previous.input, next.input),
    );
    begin = (lesson) => link.send({ type: 'begin', lesson });
    begin('place');
    return { ...link, send: (input) => link.send({ type: 'table', input }) };
  });

  const number = $derived(attempt ? LESSON_ORDER.indexOf(attempt.lesson) : 0);
  const isJudged = $derived(attempt !== null && attempt.passed !== null);

  $effect(() => {
    const goal = isJudged || attempt?.lesson === 'place' ? [] : (attempt?.goal ?? []);
    table.display.draw((scene) => scene.setSuggestion(goal));
    if (isJudged) table.display.draw((scene) => scene.setGhost(null));
  });

  function leave(): void {
    preferences.update({ knowsCohesion: true });
    navigation.replace('cohesion');
  }

  function onward({ lesson, passed }: LessonAttempt): { label: string; onclick(): void } {
    const next = passed ? LESSON_ORDER[number + 1] : lesson;
    if (!next) return { label: 'Finish', onclick: leave };
    return { label: passed ? 'Next' : 'Try again', onclick: () => begin(next) };
  }
</script>

<TableView {table} yields={isJudged}>
  {#snippet strip()}
    {#if attempt}
      {const words = $derived(LESSONS[attempt.lesson])}
      <div class="lesson">
        <div aria-live="polite" aria-atomic="true">
          <h1><span class="badge">{number + 1} of {LESSON_ORDER.length}</span> {words.title}</h1>
          <p>{isJudged ? (attempt.passed ? words.praise : words.correction) : words.task()}</p>
        </div>
        {#if isJudged}
          <Button {...onward(attempt)} look="primary" {@attach (button) => button.focus()} />
        {:else}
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

    p {
      font-size: var(--text-xs);
      line-height: 1.25;
    }
  }
</style>
