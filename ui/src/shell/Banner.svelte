<!-- A line under the header, for what concerns the whole app. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import Button from './Button.svelte';
  import type { Icon } from './icon';
  import { toasts } from './toasts.svelte';

  interface Props {
    message: string;
    dismiss: () => void;
    action?: { label: string; run(): Promise<unknown> };
    /** With one, it is news and not a warning. */
    icon?: Icon;
  }

  const { message, dismiss, action, icon }: Props = $props();
  const Glyph = $derived(icon ?? TriangleAlert);
</script>

<div class={['banner', { news: icon }]} role={icon ? 'status' : 'alert'}>
  <Glyph size={18} aria-hidden="true" />
  <div class="words">
    <p class="selectable">{message}</p>
    {#if action}
      <Button label={action.label} onclick={() => action.run().catch(toasts.problem)} />
    {/if}
  </div>
  <Button label="Dismiss" icon={X} iconOnly look="quiet" onclick={dismiss} />
</div>

<style>
  .banner {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding-left: var(--space-4);
    background: var(--warn-wash);
    font-size: var(--text-sm);
  }

  .news {
    background: var(--accent-wash);
  }

  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    align-items: center;
    min-width: 0;
    padding: var(--space-1) 0;
  }

  p {
    flex: 1 1 160px;
    overflow-wrap: anywhere;
  }
</style>
