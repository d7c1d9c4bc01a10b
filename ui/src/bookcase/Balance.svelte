<!-- Always on show. A small screen has the two main figures, and the rest a tap away. -->
<script lang="ts">
  import Anchor from '@lucide/svelte/icons/anchor';
  import Dialog from '../shell/Dialog.svelte';
  import BalancePlan from './BalancePlan.svelte';
  import type { Planner } from './planner.svelte';
  import { angle, force, length, weight } from './units';

  const { planner, compact }: { planner: Planner; compact: boolean } = $props();
  const { loaded, empty, selection } = $derived(planner.style);
  const { base, ratingLb } = $derived(planner.catalogue.measures);
  const title = $derived(planner.isRow ? `Balance of No. ${selection.unit + 1}` : 'Balance');
  let isOpen = $state(false);
</script>

{#snippet details()}
  <div class="figures">
    <BalancePlan {planner} size={68} />
    <div>
      {#if !compact}<h2 class="caption">{title}</h2>{/if}
      <p><strong>{length(loaded.offsetIn)}</strong> off centre</p>
      <p class="hint">
        {planner.shelving ? 'With your books' : `At ${weight(ratingLb)} a shelf`}<br />
        The base allows {length(base[0] / 2)}
      </p>
    </div>
  </div>
  <table class="ruled">
    <thead class="hint">
      <tr>
        <th scope="col">Tips at about</th><th scope="col">Loaded</th><th scope="col">Empty</th>
      </tr>
    </thead>
    <tbody>
      <tr>
        <th scope="row">A lean of</th>
        {#each [loaded, empty] as it, at (at)}<td>{angle(it.tipDegrees)}</td>{/each}
      </tr>
      <tr>
        <th scope="row">A push on top</th>
        {#each [loaded, empty] as it, at (at)}<td>{force(it.tipPushLbf)}</td>{/each}
      </tr>
    </tbody>
  </table>
  <p class="advice">
    <Anchor size={18} aria-hidden="true" /> These are estimates. A light push can tip it, so anchor it
    to the wall.
  </p>
{/snippet}

{#if compact}
  <button type="button" class="over brief" aria-haspopup="dialog" onclick={() => (isOpen = true)}>
    <span class="visually-hidden">{title}:</span>
    <BalancePlan {planner} size={34} />
    <span>
      <span class="hint">Tips at</span><br />≈ {angle(
        Math.min(loaded.tipDegrees, empty.tipDegrees),
      )}<br />≈ {force(Math.min(loaded.tipPushLbf, empty.tipPushLbf))}<br />
      <span class="hint"><Anchor size={12} aria-hidden="true" /> Anchor it</span>
    </span>
  </button>
  {#if isOpen}<Dialog {title} onclose={() => (isOpen = false)}>{@render details()}</Dialog>{/if}
{:else}
  <section aria-label="Balance">{@render details()}</section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: 220px minmax(190px, 240px) minmax(0, 260px);
    gap: var(--space-2) var(--space-4);
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2) var(--space-4);
    background: var(--surface);
  }

  .brief {
    bottom: var(--inset);
    left: var(--inset);
    gap: var(--space-1);
    align-items: center;
    padding: 5px 6px 5px 5px;
    font-size: var(--text-xs);
    font-weight: 650;
    line-height: 1.15;
    text-align: left;
  }

  .figures {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    font-size: var(--text-sm);
    line-height: 1.3;
    white-space: nowrap;
  }

  .hint,
  table,
  .advice {
    font-size: var(--text-xs);
  }

  th,
  td {
    padding: 2px 0;
  }

  td {
    font-size: var(--text-sm);
    font-weight: 650;
  }

  .advice {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: 6px var(--space-3);
    border-radius: var(--radius);
    background: var(--warn-wash);
  }

  @media (max-width: 1150px) {
    section {
      grid-template-columns: 220px minmax(190px, 280px);
    }

    section .advice {
      grid-column: span 2;
    }
  }
</style>
