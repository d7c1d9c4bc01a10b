<script lang="ts">
  import { signIn } from '../../bridge/generated/community';
  import Button from '../../shell/Button.svelte';
  import { Attempt } from '../attempt.svelte';
  import AttemptView from '../AttemptView.svelte';
  import { account } from './account.svelte';

  const attempt = new Attempt();
  let login = $state(account.view.profile?.name ?? '');
  const { available, waiting, problem } = $derived(account.view);
</script>

{#if !available}
  <p>This build of Turnery has no sign-in. You can still post runs as a guest.</p>
{:else}
  <form class="stack" onsubmit={attempt.submit(() => signIn(login))}>
    {#if problem && !attempt.isBusy && !attempt.error}
      <p class="error selectable" role="alert">{problem}</p>
    {/if}
    {#if waiting}
      <p role="status">Finish signing in in your browser. Turnery will carry on from there.</p>
      <progress aria-label="Waiting for the browser"></progress>
      <div class="row end"><Button label="Start again" onclick={account.giveUp} /></div>
    {:else}
      <label class="field">
        Handle, DID or server
        <input
          class="input"
          placeholder="name.bsky.social"
          autocapitalize="none"
          autocomplete="username"
          spellcheck="false"
          data-autofocus
          aria-invalid={attempt.error !== ''}
          bind:value={login}
        />
      </label>
      <AttemptView {attempt} doing="Finding your account" />
      <div class="row end">
        <Button label="Continue in browser" type="submit" look="primary" />
      </div>
    {/if}
  </form>
{/if}
