<!-- The Get inspired drawer. -->
<script lang="ts" module>
  /** By look, once drawn. They never change. */
  const thumbnails = $state<string[]>([]);
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import Dialog from '../../shell/Dialog.svelte';
  import type { Planner } from '../planner.svelte';
  import { displayStacks, shelfCounts } from '../scene/display';
  import { BookcaseView } from '../scene/view';

  const { planner, onclose }: { planner: Planner; onclose: () => void } = $props();
  const { looks, measures, patterns } = $derived(planner.catalogue);
  const [WIDTH, HEIGHT] = [300, 360];

  // One at a time, so that the drawer opens at once and fills in.
  onMount(() => {
    const studio = new BookcaseView(measures);
    const drawNext = (): void => {
      const setting = looks[thumbnails.length]?.setting;
      if (!setting) return;
      const picture = { setting, stacks: displayStacks(shelfCounts(setting)) };
      thumbnails.push(studio.photograph(picture, WIDTH, HEIGHT, 2).toDataURL('image/jpeg', 0.92));
      timer = setTimeout(drawNext);
    };
    let timer = setTimeout(drawNext);
    return () => {
      clearTimeout(timer);
      studio.showroom.dispose();
    };
  });

  function choose(index: number): void {
    planner.edit({ type: 'look', index });
    onclose();
  }
</script>

<Dialog title="Get inspired" shape="drawer" {onclose}>
  <div class="looks grid pair">
    {#each looks as { look }, index (look.name)}
      <button type="button" onclick={() => choose(index)}>
        <span class="print" style:background="#{look.wall.colour}">
          {#if thumbnails[index]}<img class="fitted" src={thumbnails[index]} alt="" />{/if}
        </span>
        <strong>{look.name}</strong>
        <span class="hint">
          {look.finish.name} · {patterns.find(({ id }) => id === look.pattern)?.name}
        </span>
      </button>
    {/each}
  </div>
</Dialog>

<style>
  .looks {
    gap: var(--space-4) var(--space-3);
  }

  button {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    border-radius: var(--radius);
    text-align: left;
  }

  .print {
    margin-bottom: 6px;
    overflow: hidden;
    border-radius: var(--radius);
    aspect-ratio: 5 / 6;
  }

  img {
    transition: scale var(--quick);
  }

  button:hover img {
    scale: 1.03;
  }
</style>
