<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Paintbrush from '@lucide/svelte/icons/paintbrush';
  import type { CubeView } from '../../bridge/generated/cube';
  import Button from '../../shell/Button.svelte';
  import type { Session } from '../session.svelte';
  import { draft } from './draft.svelte';
  import EnterDialog from './EnterDialog.svelte';
  import Lesson from './Lesson.svelte';

  const { session, view }: { session: Session; view: CubeView } = $props();
  let isEntering = $state(false);

  const lesson = $derived(session.lesson);

  function teach(): void {
    if (view.solved) session.send({ type: 'scramble' });
    session.send({ type: 'teach' });
    // Words and arrows assume the first view of the cube.
    session.scene.reframe();
  }

  function entered(): void {
    isEntering = false;
    session.scene.reframe();
  }
</script>

{#if lesson?.step}
  <Lesson
    {session}
    {lesson}
    step={lesson.step}
    state={view.state}
    onlost={() => (isEntering = true)}
  />
{:else}
  {#if lesson?.canGoBack}
    <div class="row">
      <Button label="Back" icon={ChevronLeft} onclick={() => session.step('back')} />
    </div>
  {/if}
  <div class="opening" role="status">
    {#if lesson?.canGoBack}
      <h2>You solved it!</h2>
      <p class="hint">Every mixed cube gives way to the same eight stages. Try another.</p>
    {:else if lesson}
      <h2>That cube is already solved</h2>
    {:else}
      <h2>Learn to solve it</h2>
      <p class="hint">Eight stages, layer by layer, worked out for your own cube.</p>
    {/if}
  </div>
  <section class="grid">
    <Button
      label="Enter my cube"
      icon={Paintbrush}
      look="primary"
      onclick={() => (isEntering = true)}
    />
    <p class="hint">
      {#if draft.painting}
        The colours that you have painted so far are waiting for you.
      {:else}
        Have a mixed cube in your hand? Paint in its colours, and follow the arrows.
      {/if}
    </p>
  </section>
  <section class="grid">
    <Button label="Teach me" icon={GraduationCap} onclick={teach} />
    <p class="hint">
      Learn on the cube on screen{view.solved ? ', from a fresh scramble' : ', as it is now'}. You
      make the moves, and the lesson adapts if you slip.
    </p>
  </section>
{/if}

{#if isEntering}<EnterDialog onclose={() => (isEntering = false)} onenter={entered} />{/if}
