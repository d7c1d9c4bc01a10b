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
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl,
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    justify-content: center;
  }

  div {
    gap: var(--space-1);
  }

  dd {
    color: var(--ink);
    font-weight: 650;
  }
</style>
