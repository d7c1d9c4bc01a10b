<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import Swords from '@lucide/svelte/icons/swords';
  import Button from '../../shell/Button.svelte';
  import Choice from '../../shell/Choice.svelte';
  import { isTabbing } from '../../shell/focus';
  import { isSpokenFor } from '../../shell/keymap';
  import { navigation } from '../../shell/navigation.svelte';
  import { toasts } from '../../shell/toasts.svelte';
  import Stage from '../../stage/Stage.svelte';
  import BoardLayout from '../board/BoardLayout.svelte';
  import { toggleProjection } from '../board/steering.svelte';
  import ViewControls from '../board/ViewControls.svelte';
  import { keymap } from '../keys';
  import { launch } from '../launch';
  import PieceGlyph from '../PieceGlyph.svelte';
  import Message from '../play/Message.svelte';
  import Points from '../play/Points.svelte';
  import { gameSetup } from '../play/origin';
  import Stats from '../play/Stats.svelte';
  import ReviewPanel from './ReviewPanel.svelte';
  import { Screening } from './screening.svelte';
  import Transport from './Transport.svelte';
  import { watchAgain } from './watch';

  const SIDES = [
    { value: 'yours', label: 'Yours' },
    { value: 'better', label: 'Better' },
  ] as const;

  const screening = new Screening();
  const { run, frame, steering } = $derived(screening);

  function giveUp(problem: unknown): void {
    navigation.replace('library', { tab: 'runs' });
    toasts.problem(problem);
  }

  $effect(() => {
    const { page, params } = navigation;
    const type = params.start === 'review' ? 'review' : 'play';
    if (page === 'viewer') watchAgain(params).then(() => screening.send({ type }), giveUp);
  });

  function handleKey(event: KeyboardEvent): void {
    if (keymap.actionFor(event) === 'view') return toggleProjection();
    const keys = {
      ArrowLeft: 'back',
      ArrowRight: 'forward',
      Space: frame?.playing ? 'pause' : 'play',
    } as const;
    const isOnButton =
      event.code === 'Space' && event.target instanceof HTMLButtonElement && isTabbing();
    if (!Object.hasOwn(keys, event.code) || isOnButton || isSpokenFor(event)) return;
    event.preventDefault();
    screening.send({ type: keys[event.code as keyof typeof keys] });
  }
</script>

<svelte:window onkeydown={handleKey} />

<BoardLayout scrolls>
  {#snippet strip()}
    {#if frame}<Stats standing={frame.standing} />{/if}
  {/snippet}
  {#if screening.display.scene && steering}
    <Stage view={screening.display.scene} gestures={steering.lookingGestures} label="Board" />
    <ViewControls {steering} canAim={false} />
  {/if}
  <Points rising={screening.notice?.rising} />

  {#snippet foot()}
    <Message notice={screening.notice} />
    {#if screening.mistake}<Choice
        label="Placement"
        options={SIDES}
        value={screening.side}
        onchange={(side) => screening.show(side)}
      />{/if}
  {/snippet}
  {#snippet side()}
    {#if run && frame}
      <div class="title">
        <Button
          label="Back"
          icon={ArrowLeft}
          iconOnly
          look="quiet"
          onclick={() => history.back()}
        />
        <h1><bdi>{run.title}</bdi></h1>
      </div>
      <Transport {screening} {frame} moves={run.moves} />
      <ReviewPanel {screening} />
      <Button
        label="Play from here"
        icon={GitBranch}
        disabled={frame.standing.end !== null}
        onclick={() => launch({ type: 'watched' })}
      />
      <Button
        label="Race"
        icon={Swords}
        onclick={() => launch({ type: 'race', rival: { type: 'shown' } })}
      />
      <div
        class="pieces"
        role="img"
        aria-label="In hand: {frame.hand}. Next: {frame.standing.next.join(', then ')}"
      >
        {#each [frame.hand, ...frame.standing.next] as shape, index (index)}<PieceGlyph
            {shape}
          />{/each}
      </div>
      <p class="hint selectable">
        {gameSetup(run.k, frame.standing)}
        {#if frame.standing.assisted}<span class="badge">Assisted</span>{/if}
      </p>
    {/if}
  {/snippet}
</BoardLayout>

<style>
  .title {
    display: flex;
    align-items: center;
    margin-bottom: calc(-1 * var(--space-2));
  }

  h1 {
    overflow: hidden;
    font-size: 1.125rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .pieces {
    display: flex;
    align-items: center;
    justify-content: center;
    margin-top: auto;
  }

  .pieces > :global(:first-child) {
    --glyph: 64px;
  }

  .hint {
    text-align: center;
  }
</style>
