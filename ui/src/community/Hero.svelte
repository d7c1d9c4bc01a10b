<!-- The top of a page that is about one board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Setup } from '../bridge/generated/cohesion';
  import BoardPreview from './BoardPreview.svelte';

  interface Props {
    title: string;
    setup: Setup;
    /** On a phone, a small picture that leaves room for the list below. */
    isCompact?: boolean;
    actions: Snippet;
    children: Snippet;
  }

  const { title, setup, isCompact = false, actions, children }: Props = $props();
</script>

<section class={['card', { compact: isCompact }]}>
  <div class="about">
    <h1 class="selectable"><bdi>{title}</bdi></h1>
    {@render children()}
  </div>
  <div class="picture"><BoardPreview {setup} /></div>
  <div class="actions row">{@render actions()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template: 'about picture' 'actions picture' / minmax(0, 4fr) minmax(0, 3fr);
    gap: var(--space-3) var(--space-4);
    padding: clamp(var(--space-4), 3vw, var(--space-5));
    overflow-wrap: anywhere;
  }

  .about {
    display: grid;
    grid-area: about;
    gap: var(--space-1);
    align-self: end;
  }

  .picture {
    grid-area: picture;
    align-self: center;
  }

  .actions {
    grid-area: actions;
    align-self: start;
  }

  @media (max-width: 599px) {
    section {
      grid-template: 'about' 'actions' 'picture' / minmax(0, 1fr);
    }

    .compact {
      grid-template: 'about picture' 'actions actions' / minmax(0, 1fr) 36%;
      column-gap: var(--space-2);
    }

    h1 {
      font-size: var(--text-lg);
    }
  }
</style>
