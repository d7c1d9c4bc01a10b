<script lang="ts">
  import { asProblem } from '../bridge/problem';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import type { Prompt } from './prompts.svelte';

  interface Props {
    prompt: Prompt;
    settle: (accepted: boolean) => void;
  }

  const { prompt, settle }: Props = $props();
  let name = $derived(prompt.name?.initial ?? '');
  let error = $state('');
  let isBusy = false;

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    try {
      await prompt.name?.submit(name);
      settle(true);
    } catch (thrown) {
      error = asProblem(thrown).message;
      isBusy = false;
    }
  }
</script>

<Dialog title={prompt.title} onclose={() => settle(false)}>
  <form class="stack" onsubmit={submit}>
    {#if prompt.message}<p class="selectable">{prompt.message}</p>{/if}
    {#if prompt.name}
      <label class="field">
        Name
        <input
          class="input"
          dir="auto"
          data-autofocus
          aria-invalid={error !== ''}
          bind:value={name}
          onfocus={(event) => event.currentTarget.select()}
        />
      </label>
    {/if}
    {#if error}<p class="error" role="alert">{error}</p>{/if}
    <div class="row end">
      {#if prompt.decline !== null}
        <Button label={prompt.decline ?? 'Cancel'} onclick={() => settle(false)} />
      {/if}
      <Button label={prompt.accept} type="submit" look="primary" />
    </div>
  </form>
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
