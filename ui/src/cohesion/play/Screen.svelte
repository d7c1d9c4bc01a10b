<!-- A card over the board. It takes the focus, so that a stray Space presses none of its buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { overlays } from '../../shell/overlays.svelte';

  interface Props {
    title: string;
    hidesBoard?: boolean;
    children: Snippet;
  }

  const { title, hidesBoard, children }: Props = $props();

  function takeFocus(card: HTMLElement): void {
    if (!overlays.isOpen) card.focus({ preventScroll: true });
  }
</script>

<div class={['screen', { opaque: hidesBoard }]}>
  <section class="card stack" aria-label={title} tabindex="-1" {@attach takeFocus}>
    <h2>{title}</h2>
    {@render children()}
  </section>
</div>

<style>
  .screen {
    position: absolute;
    inset: 0;
    display: flex;
    padding: var(--space-1);
    overflow-y: auto;
    background: color-mix(in srgb, var(--ground) 55%, transparent);
  }

  .opaque {
    background: none;
  }

  section {
    width: 400px;
    margin: auto;
    padding: var(--space-5);
    outline: none;
    box-shadow: var(--shadow);
    text-align: center;
    animation: appear 250ms;
  }

  section :global(.row > .button) {
    flex: 1;
  }

  @container board (max-width: 520px) {
    .screen {
      padding: var(--space-4);
    }

    section {
      padding: var(--space-4);
    }
  }

  @container board (max-height: 420px) {
    .screen {
      padding: var(--space-1);
    }

    section {
      gap: var(--space-1);
      padding: var(--space-2);
    }

    h2 {
      font-size: var(--text-md);
    }

    section :global(.row) {
      gap: var(--space-1);
    }

    section :global(.row > .button) {
      padding: 0 var(--space-2);
    }
  }
</style>
