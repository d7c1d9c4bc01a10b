<script lang="ts">
  import { postAsGuest } from '../../bridge/generated/community';
  import type { ItemId } from '../../bridge/generated/library';
  import Button from '../../shell/Button.svelte';
  import { preferences } from '../../shell/preferences.svelte';
  import { toasts } from '../../shell/toasts.svelte';
  import { Attempt } from '../attempt.svelte';
  import AttemptView from '../AttemptView.svelte';
  import { showRun } from '../places';
  import { currentServer } from '../server';
  import { publishing } from './publishing.svelte';

  const { id, ondone }: { id: ItemId; ondone: () => void } = $props();
  const attempt = new Attempt();
  let name = $state(preferences.current.guestName);

  async function post(): Promise<void> {
    const receipt = await postAsGuest(id, name);
    preferences.update({ guestName: name });
    await publishing.reload();
    const message = receipt.notice ? `Posted. ${receipt.notice}` : 'Posted the run.';
    toasts.say(message, { label: 'See it', run: () => showRun(receipt.id) });
    ondone();
  }
</script>

{#await currentServer() then server}
  {#if server}
    <form class="stack" onsubmit={attempt.submit(post)}>
      <p>
        It will be posted to <strong>{server}</strong> under this name, marked Guest, and will be public.
        You can withdraw it from the Library.
      </p>
      <label class="field">
        Name <input
          class="input"
          dir="auto"
          autocomplete="nickname"
          aria-invalid={attempt.error !== ''}
          bind:value={name}
        />
      </label>
      <AttemptView {attempt} doing="Posting" />
      <div class="row end"><Button label="Post as guest" type="submit" look="primary" /></div>
    </form>
  {:else}
    <p>Guests post to a leaderboard server, and none is set. You can add one in Settings.</p>
  {/if}
{/await}

<style>
  strong {
    overflow-wrap: anywhere;
  }
</style>
