<!-- Both runs over play time. -->
<script lang="ts">
  import { raceCourses, type Milestone } from '../../bridge/generated/cohesion';
  import { formatDuration, formatNumber } from '../../shell/format';

  const { measure }: { measure: 'score' | 'faces' } = $props();

  const greatest = (courses: Milestone[][], of: keyof Milestone): number =>
    Math.max(1, ...courses.map((course) => course.at(-1)?.[of] ?? 0));
</script>

{#await raceCourses() then courses}
  {#if courses}
    {const [length, top] = $derived([greatest(courses, 'ms'), greatest(courses, measure)])}
    {const steps = (course: Milestone[]): string =>
      `M0 1${course.map((at) => `H${at.ms / length}V${1 - at[measure] / top}`).join('')}`}
    {const [own, rival] = $derived(courses.map((it) => formatNumber(it.at(-1)?.[measure] ?? 0)))}
    <figure aria-label="Both runs over time">
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <path class="rival" d={steps(courses[1])} />
        <path class="own" d={steps(courses[0])} />
      </svg>
      <figcaption class="row spread">
        <span class="own">━ You {own}</span>
        <span class="rival">┅ Ghost {rival}</span>
        <span>{formatDuration(length)}</span>
      </figcaption>
    </figure>
  {/if}
{/await}

<style>
  svg {
    display: block;
    width: 100%;
    height: clamp(48px, 12cqh, 96px);
    overflow: visible;
    border-bottom: 1px solid var(--line);
  }

  path {
    fill: none;
    stroke: currentcolor;
    stroke-width: 2.5;
    vector-effect: non-scaling-stroke;
  }

  figcaption {
    margin-top: var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 650;
  }

  .own {
    color: var(--accent);
  }

  .rival {
    color: var(--warn);
    stroke-dasharray: 5 4;
  }
</style>
