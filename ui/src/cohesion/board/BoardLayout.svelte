<!--
  A board with a strip above it and a pane beside it, or below it in an upright window.
  What is inside can ask the containers `room`, `table` and `board` for their sizes.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    strip: Snippet;
    side: Snippet;
    /** The pane may hold more than fits. */
    scrolls?: boolean;
    children: Snippet;
  }

  const { strip, side, scrolls, children }: Props = $props();
</script>

<div class="room">
  <div class="layout">
    <div class="table">
      {@render strip()}
      <div class="board ground">{@render children()}</div>
    </div>
    <div class={['side', { scrolls }]}>{@render side()}</div>
  </div>
</div>

<style>
  .room {
    height: 100%;
    container: room / size;
  }

  .layout {
    display: flex;
    height: 100%;
  }

  .table {
    display: flex;
    flex: 1;
    flex-direction: column;
    container: table / size;
  }

  .board {
    flex: 1;
    container: board / size;
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    width: var(--pane);
    padding: var(--space-3) var(--space-4) var(--space-4);
    border-left: 1px solid var(--line);
    background: var(--surface);
  }

  .scrolls {
    overflow-y: auto;
  }

  .scrolls > :global(*) {
    flex: none;
  }

  @container room (max-width: 759px) or (max-height: 569px) {
    .side {
      width: clamp(156px, 24cqw, 240px);
      padding: var(--space-1);
    }

    .scrolls {
      width: clamp(200px, 34cqw, var(--pane));
      padding: var(--space-1) var(--space-2) var(--space-2);
    }
  }

  @container room (aspect-ratio <= 1.1) {
    .layout {
      flex-direction: column;
    }

    .side {
      width: auto;
      max-height: 42%;
      padding: clamp(4px, 4cqw - 10px, 16px);
      border-top: 1px solid var(--line);
      border-left: 0;
    }

    .scrolls {
      padding-inline: var(--space-3);
    }
  }
</style>
