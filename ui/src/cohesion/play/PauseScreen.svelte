<!-- It stands in the hidden board's place, and takes the focus so that Space presses no button. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Play from '@lucide/svelte/icons/play';
  import type { Snippet } from 'svelte';
  import Button from '../../shell/Button.svelte';
  import { overlays } from '../../shell/overlays.svelte';
  import type { Table } from './table.svelte';

  const { table, children }: { table: Table; children: Snippet } = $props();

  function takeFocus(card: HTMLElement): void {
    if (!overlays.isOpen) card.focus({ preventScroll: true });
  }
</script>

<section class="card stack" aria-label="Paused" tabindex="-1" {@attach takeFocus}>
  <h2>Paused</h2>
  <p class="hint">{@render children()}</p>
  <div class="row">
    <Button
      label="Resume"
      icon={Play}
      look="primary"
      onclick={() => table.send({ type: 'play' })}
    />
    <Button label="End run" icon={Flag} onclick={() => table.send({ type: 'endRun' })} />
  </div>
</section>

<style>
  section {
    position: absolute;
    inset: 0;
    width: min(400px, 100% - var(--space-4));
    height: fit-content;
    margin: auto;
    padding: clamp(var(--space-2), 5cqmin, var(--space-5));
    outline: none;
    box-shadow: var(--shadow);
    text-align: center;
    animation: appear 250ms;
  }

  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .row > :global(.button) {
    flex: 1;
  }
</style>
