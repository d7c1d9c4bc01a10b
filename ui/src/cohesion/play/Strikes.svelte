<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  const { count, name }: { count: number; name: string } = $props();
</script>

<span role="img" aria-label="{count} of 3 {name}">
  {#each { length: 3 }, index}
    <b class={{ on: index < count }}>
      {#if index < count}<X size={14} strokeWidth={3.5} />{/if}
    </b>
  {/each}
</span>

<style>
  span {
    display: flex;
    gap: 3px;
  }

  b {
    display: grid;
    place-content: center;
    width: 20px;
    height: 20px;
    border: 1.5px solid var(--line-strong);
    border-radius: 50%;
    color: var(--ground);
  }

  .on {
    border-color: var(--bad);
    background: var(--bad);
    animation: pop 400ms;
  }

  @keyframes pop {
    25% {
      transform: scale(1.7);
    }
  }
</style>
