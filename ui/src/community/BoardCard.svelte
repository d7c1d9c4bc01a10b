<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Setup } from '../bridge/generated/cohesion';
  import BoardPreview from './BoardPreview.svelte';

  interface Props {
    name: string;
    setup: Setup;
    onopen: () => void;
    children: Snippet;
  }

  const { name, setup, onopen, children }: Props = $props();
</script>

<li class="card">
  <button type="button" aria-label={name} onclick={onopen}>
    <BoardPreview {setup} />
    <bdi>{name}</bdi>
  </button>
  <div class="row hint">{@render children()}</div>
</li>

<style>
  li {
    padding: var(--space-2);
  }

  button {
    width: 100%;
    border-radius: var(--radius);
    font-weight: 700;
    text-align: left;
    overflow-wrap: anywhere;
  }

  button:hover {
    color: var(--accent);
  }

  bdi {
    display: -webkit-box;
    margin: var(--space-2) var(--space-2) var(--space-1);
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .row {
    row-gap: 0;
    padding: 0 var(--space-2) var(--space-1);
  }
</style>
