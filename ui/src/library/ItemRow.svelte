<!-- A named thing in a list. Its first action is a button, and the rest go in its menu. -->
<script lang="ts" module>
  import { MediaQuery } from 'svelte/reactivity';

  const isNarrow = new MediaQuery('max-width: 419px');
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../shell/Button.svelte';
  import type { Action } from '../shell/menu';
  import Menu from '../shell/Menu.svelte';

  interface Props {
    name: string;
    actions: Action[];
    /** The line under its name. */
    children?: Snippet;
  }

  const { name, actions, children }: Props = $props();
  const [main, ...others] = $derived(actions);
</script>

<li>
  <div class="about">
    <bdi class="selectable">{name}</bdi>
    <div class="hint">{@render children?.()}</div>
  </div>
  {#if main}
    <Button label={main.label} icon={main.icon} iconOnly={isNarrow.current} onclick={main.run} />
  {/if}
  {#if others.length > 0}<Menu label="More for {name}" actions={others} />{/if}
</li>

<style>
  li {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    padding: var(--space-3) var(--space-2) var(--space-3) var(--space-4);
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  .about {
    flex: 1;
    min-width: 0;
  }

  bdi {
    font-weight: 650;
    overflow-wrap: anywhere;
  }
</style>
