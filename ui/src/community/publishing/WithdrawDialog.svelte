<script lang="ts">
  import { withdrawGuestRun, type GuestRun } from '../../bridge/generated/community';
  import Button from '../../shell/Button.svelte';
  import Dialog from '../../shell/Dialog.svelte';
  import { counted, quoted } from '../../shell/format';
  import { toasts } from '../../shell/toasts.svelte';
  import { Attempt } from '../attempt.svelte';
  import AttemptView from '../AttemptView.svelte';
  import { publishing } from './publishing.svelte';

  const { post, ondone }: { post: GuestRun; ondone?: () => void } = $props();
  const attempt = new Attempt();

  function close(): void {
    publishing.withdrawing = null;
  }

  async function withdraw(): Promise<void> {
    // The dialog may be closed, and its properties gone, before the server answers.
    const done = ondone;
    await withdrawGuestRun(post.id);
    await publishing.reload();
    done?.();
    close();
    toasts.say('Withdrawn.');
  }
</script>

<Dialog title="Withdraw this run of {counted(post.score, 'point')}?" onclose={close}>
  <form class="stack" onsubmit={attempt.submit(withdraw)}>
    <p>
      It will be deleted from <strong>{post.server}</strong>, where you posted it as
      {quoted(post.name)} (Guest {post.tag}). Your library is not changed.
    </p>
    <AttemptView {attempt} doing="Withdrawing" />
    <div class="row end">
      <Button label="Cancel" onclick={close} />
      <Button label={attempt.error ? 'Try again' : 'Withdraw'} type="submit" look="primary" />
    </div>
  </form>
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
