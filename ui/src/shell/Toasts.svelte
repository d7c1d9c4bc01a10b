<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from './Button.svelte';
  import { toasts, type Toast } from './toasts.svelte';

  function act(toast: Toast): void {
    toasts.dismiss(toast);
    toast.action?.run();
  }
</script>

<section class="toasts" aria-label="Messages" aria-live="polite">
  {#each toasts.shown as toast (toast)}
    <div class={['toast', { problem: toast.isProblem }]}>
      <p class="selectable">{toast.message}</p>
      {#if toast.action}
        <Button label={toast.action.label} onclick={() => act(toast)} />
      {/if}
      <Button
        label="Dismiss"
        icon={X}
        iconOnly
        look="quiet"
        onclick={() => toasts.dismiss(toast)}
      />
    </div>
  {/each}
</section>

<style>
  .toasts {
    position: fixed;
    inset: calc(56px + env(safe-area-inset-top)) var(--space-2) auto;
    z-index: 40;
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    pointer-events: none;
  }

  /* A room has its controls at the bottom; a page that scrolls has them at the top. */
  :global(body:has(main .page)) .toasts {
    inset: auto var(--space-2) calc(var(--space-3) + env(safe-area-inset-bottom));
  }

  .toast {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    max-width: min(560px, 100%);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: var(--text-sm);
    pointer-events: auto;
    animation: appear var(--quick);
  }

  .problem {
    border-color: var(--bad);
  }

  p {
    padding: var(--space-2) 0;
    overflow-wrap: anywhere;
  }

  @media (max-width: 599px), (max-height: 480px) {
    .toast:not(:last-child) {
      display: none;
    }
  }
</style>
