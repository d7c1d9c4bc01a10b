<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { DropdownMenu } from 'bits-ui';
  import type { MenuProps } from './menu';
  import { overlays } from './overlays.svelte';

  const { label, icon: Glyph = Ellipsis, caption, actions }: MenuProps = $props();
  let open = $state(false);

  $effect(() => (open ? overlays.hold(() => (open = false)) : undefined));
</script>

<DropdownMenu.Root bind:open>
  <DropdownMenu.Trigger
    class={['button quiet', !caption && 'icon-only']}
    aria-label={label}
    title={label}
  >
    <Glyph size={20} aria-hidden="true" />{caption}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="floating menu"
      align="end"
      sideOffset={4}
      collisionPadding={8}
      preventScroll={false}
    >
      {#each actions as action (action.label)}
        <DropdownMenu.Item
          class="button quiet"
          aria-current={action.isCurrent ? 'page' : undefined}
          disabled={action.disabled}
          onSelect={action.run}
        >
          <action.icon size={18} aria-hidden="true" />
          {action.label}
        </DropdownMenu.Item>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  :global(.menu .button) {
    display: flex;
    gap: var(--space-3);
    justify-content: flex-start;
    min-width: 180px;
    outline-offset: -2px;
  }

  :global(.menu .button[data-highlighted]) {
    background: var(--surface-hover);
  }
</style>
