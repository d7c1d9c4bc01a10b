<script lang="ts">
  import type { Ghost } from '../../bridge/generated/cohesion';

  const { ghost }: { ghost: Ghost } = $props();

  const rows = $derived([
    ['Pointer cell', ghost.pointer],
    ['Root cell', ghost.root],
    ['Face', ghost.face],
    ['Rotation', ghost.orientation.rotation],
    ['Mirror side', Number(ghost.orientation.mirrored)],
    ['Target cells', ghost.cells.join(', ')],
  ]);
</script>

<dl class="details">
  {#each rows as [name, value] (name)}
    <dt>{name}</dt>
    <dd>{value}</dd>
  {/each}
</dl>

<style>
  dl {
    position: absolute;
    top: var(--space-3);
    left: var(--space-4);
    display: grid;
    grid-template-columns: auto auto;
    gap: 0 var(--space-3);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-sm);
    pointer-events: none;
  }

  dt {
    color: var(--ink-soft);
  }

  @container board (max-width: 520px) {
    dl {
      inset: auto auto 0 50%;
      grid-template-columns: repeat(4, auto);
      gap: 0 var(--space-2);
      padding: var(--space-1) var(--space-2);
      font-size: 0.6875rem;
      white-space: nowrap;
      translate: -50%;
    }

    dt:nth-last-of-type(-n + 2) {
      grid-column: 1;
    }

    dd:last-child {
      grid-column: span 3;
    }
  }
</style>
