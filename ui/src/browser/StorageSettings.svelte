<script lang="ts">
  import DatabaseBackup from '@lucide/svelte/icons/database-backup';
  import { storage } from '../bridge/web/storage';
  import { BACK_UP } from '../library/backup';
  import Button from '../shell/Button.svelte';
  import { preferences } from '../shell/preferences.svelte';
  import Section from '../shell/settings/Section.svelte';
  import { toasts } from '../shell/toasts.svelte';
  import { EXPIRY, keeping } from './keeping.svelte';

  const megabytes = new Intl.NumberFormat(undefined, {
    style: 'unit',
    unit: 'megabyte',
    maximumFractionDigits: 1,
  });
  const date = new Intl.DateTimeFormat(undefined, { dateStyle: 'long', timeStyle: 'short' });
  const { lastBackupMs } = $derived(preferences.current);
  let usage = $state<number>();

  if (storage.exists) {
    void navigator.storage.estimate().then((estimate) => (usage = estimate.usage));
    void navigator.storage.persisted().then((is) => (keeping.isPersistent = is));
  }
</script>

<Section title="Storage">
  <p class="selectable">
    {#if !storage.exists}
      {storage.whyNone} What you do here goes when this tab closes.
    {:else}
      {#if usage !== undefined}
        Turnery and your library use {megabytes.format(usage / 1e6)} in this browser.
      {/if}
      {#if keeping.expires}
        {EXPIRY}
      {:else if keeping.isPersistent}
        The browser keeps them until you clear this site’s data.
      {:else}
        The browser may erase them if this device runs short of space. Installing Turnery makes that
        less likely.
      {/if}
    {/if}
  </p>
  <div class="row spread">
    <p class="hint">
      {lastBackupMs ? `Last backup: ${date.format(lastBackupMs)}` : 'You have made no backup here.'}
    </p>
    <Button
      label={BACK_UP.label}
      icon={DatabaseBackup}
      onclick={() => BACK_UP.run().catch(toasts.problem)}
    />
  </div>
</Section>
