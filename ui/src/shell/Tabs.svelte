<!-- A tab list and the chosen tab's panel. The parent lays out `.tabs` and `.tab-panel`. -->
<script lang="ts" generics="T extends string">
  import { Tabs } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    tabs: readonly { value: T; label: string }[];
    value: T;
    onchange: (value: T) => void;
    children: Snippet;
  }

  const { label, tabs, value, onchange, children }: Props = $props();
</script>

<Tabs.Root class="tabs stack" bind:value={() => value, (chosen: string) => onchange(chosen as T)}>
  <Tabs.List class="segments" aria-label={label}>
    {#each tabs as tab (tab.value)}
      <Tabs.Trigger class="button" value={tab.value}>{tab.label}</Tabs.Trigger>
    {/each}
  </Tabs.List>
  {#each tabs as tab (tab.value)}
    <Tabs.Content class="tab-panel" value={tab.value}>
      {#if tab.value === value}{@render children()}{/if}
    </Tabs.Content>
  {/each}
</Tabs.Root>
