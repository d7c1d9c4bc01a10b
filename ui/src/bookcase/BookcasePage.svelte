<script lang="ts">
  import { onDestroy } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { onFileDropped } from '../bridge/bookcase';
  import { navigation } from '../shell/navigation.svelte';
  import Tabs from '../shell/Tabs.svelte';
  import Balance from './Balance.svelte';
  import BooksPane from './books/BooksPane.svelte';
  import BuildPane from './build/BuildPane.svelte';
  import CodeField from './CodeField.svelte';
  import DesignTools from './DesignTools.svelte';
  import { pressKey } from './keys';
  import { Planner, type Tab } from './planner.svelte';
  import StylePane from './style/StylePane.svelte';
  import Viewport from './Viewport.svelte';

  const TABS = [
    { value: 'style', label: 'Style' },
    { value: 'books', label: 'My books' },
    { value: 'build', label: 'Build' },
  ] as const;

  const planner = new Planner();
  const small = new MediaQuery('(max-width: 1000px), (max-height: 600px)');
  const compact = $derived(small.current);
  const tab = $derived(TABS.find(({ value }) => value === navigation.params.tab)?.value ?? 'style');
  const show = (tab: Tab): void => navigation.replace('bookcase', { tab });
  let viewport = $state<Viewport>();

  const hearingDrops = onFileDropped(() => {
    show('books');
    void planner.importBooks(true);
  });

  onDestroy(() => {
    planner.close();
    void hearingDrops.then((stop) => stop());
  });

  /** A clicked tab or switch would go on taking the arrow keys that were meant for the shelves. */
  function releaseFocus({ detail, target }: MouseEvent): void {
    const isByPointer = detail > 0 && target instanceof HTMLElement;
    if (isByPointer && target.matches('[role=tab], [role=radio]')) target.blur();
  }
</script>

<svelte:window
  onkeydown={(event) => planner.isReady && tab === 'style' && pressKey(planner, event)}
  onclick={releaseFocus}
/>

<h1 class="visually-hidden">Bookcase</h1>
{#if planner.isReady}
  <div class={['bookcase', { compact }]}>
    <div class="picture">
      <div class="ground">
        <Viewport bind:this={viewport} {planner} {tab} {compact} />
        <DesignTools {planner} {compact} hasHistory={tab === 'style'} />
      </div>
      <Balance {planner} {compact} />
    </div>
    <div class="pane">
      <Tabs label="Bookcase" tabs={TABS} value={tab} onchange={show}>
        {#if tab === 'style'}
          {#if compact}<CodeField {planner} />{/if}
          <StylePane {planner} />
        {:else if tab === 'books'}
          <BooksPane {planner} />
        {:else}
          <BuildPane {planner} photograph={() => viewport?.photograph()} />
        {/if}
      </Tabs>
      {#if !compact}<div class="foot"><CodeField {planner} /></div>{/if}
    </div>
  </div>
{:else}
  <progress aria-label="Opening the bookcase"></progress>
{/if}

<style>
  .bookcase {
    --inset: var(--space-4);

    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 404px;
    height: 100%;
  }

  .compact {
    --inset: 6px;

    grid-template-columns: minmax(0, 1fr) clamp(320px, 45%, 404px);
  }

  .picture {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .pane {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    background: var(--surface);
  }

  .pane > :global(.tabs) {
    flex: 1;
    gap: 0;
    min-height: 0;
  }

  .pane > :global(.tabs > .segments) {
    flex: none;
    margin: var(--space-3) var(--space-4) var(--space-1);
  }

  .compact .pane > :global(.tabs > .segments) {
    margin: 0;
    border-radius: 0;
  }

  .pane :global(.tab-panel:not([hidden])) {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    align-content: start;
    padding: var(--space-3) var(--space-4);
    overflow: hidden auto;
    outline-offset: -2px;
  }

  .foot {
    padding: var(--space-2) var(--space-2) var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
  }

  /* Controls that float over the picture. */
  .picture :global(.over) {
    position: absolute;
    display: flex;
    border-radius: 14px;
    background: var(--surface);
    box-shadow: 0 2px 12px #0003;
  }

  @media (max-width: 720px) and (orientation: portrait) {
    .compact {
      grid-template: minmax(0, 44fr) minmax(0, 56fr) / minmax(0, 1fr);
    }
  }
</style>
