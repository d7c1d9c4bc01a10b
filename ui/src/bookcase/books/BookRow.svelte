<script lang="ts">
  import type { BookcaseEntry, BookcaseSpot, BookcaseStack } from '../../bridge/generated/bookcase';
  import { counted } from '../../shell/format';
  import type { Planner } from '../planner.svelte';
  import Tick from '../Tick.svelte';
  import { weight } from '../units';

  const {
    planner,
    entry,
    stacks,
  }: { planner: Planner; entry: BookcaseEntry; stacks: BookcaseStack[] } = $props();
  const { id, title, author, fate } = $derived(entry);

  const BINDINGS = { massMarket: 'mass-market', paperback: 'paperback', hardcover: 'hardcover' };
  const FATES = {
    noRoom: 'Left over',
    tooBig: 'Too big',
    notPhysical: 'Not physical',
    skipped: 'Skipped',
  };
  const [NOW, BEST_FIT] = ['now', 'best'];

  const isPhysical = $derived(fate.type !== 'notPhysical');
  const facts = $derived([
    entry.pages && counted(entry.pages, 'page'),
    entry.binding && BINDINGS[entry.binding],
    weight(entry.pounds),
  ]);
  const nameOf = ({ unit, shelf }: BookcaseSpot): string =>
    planner.isRow ? `No. ${unit + 1} · ${shelf + 1}` : `Shelf ${shelf + 1}`;

  function move({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    planner.books({ type: 'move', book: id, to: stacks[Number(select.value)]?.spot ?? null });
    select.value = NOW;
  }
</script>

<li>
  <label class="check">
    <Tick
      checked={entry.ticked && isPhysical}
      disabled={!isPhysical}
      onchange={(ticked) => planner.books({ type: 'tick', book: id, ticked })}
    />
    <span class="about" style:border-color="#{entry.cover}">
      <bdi class="title">{title}</bdi>
      {#if author}<bdi class="hint">{author}</bdi>{/if}
      {#if isPhysical}
        <span class="hint">
          {facts.filter(Boolean).join(', ')}
          {#if entry.estimated}<em>estimated</em>{/if}
        </span>
      {/if}
    </span>
  </label>
  {#if fate.type === 'placed' || fate.type === 'noRoom'}
    {const pinned = $derived(fate.type === 'placed' && fate.pinned)}
    <select class={['input', { pinned }]} aria-label="Move {title}" onchange={move}>
      <option value={NOW}>{fate.type === 'placed' ? nameOf(fate.spot) : FATES[fate.type]}</option>
      {#if pinned}<option value={BEST_FIT}>Wherever it fits best</option>{/if}
      <optgroup label="Move to">
        {#each stacks as { spot }, at (at)}<option value={at}>{nameOf(spot)}</option>{/each}
      </optgroup>
    </select>
  {:else}
    <span class="hint fate">{FATES[fate.type]}</span>
  {/if}
</li>

<style>
  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }

  .check {
    flex: 1;
    gap: var(--space-2);
    min-width: 0;
  }

  .about {
    display: grid;
    min-width: 0;
    padding-left: var(--space-2);
    border-left: 3px solid;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .title {
    font-size: var(--text-sm);
    font-weight: 650;
  }

  .hint {
    font-size: var(--text-xs);
  }

  em {
    color: var(--warn);
    font-style: normal;
  }

  li select.input {
    flex: none;
    width: 102px;
    padding: 0 26px 0 var(--space-2);
    font-size: var(--text-sm);
  }

  .pinned {
    border-color: var(--accent);
    color: var(--accent);
    font-weight: 650;
  }

  .fate {
    white-space: nowrap;
  }
</style>
