<!-- Follows the account, and shows whichever of the online dialogs is wanted. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { launch } from '../cohesion/launch';
  import LevelDialog from '../cohesion/LevelDialog.svelte';
  import { changes } from '../library/listing.svelte';
  import { account } from './account/account.svelte';
  import AccountDialog from './account/AccountDialog.svelte';
  import { gameOn } from './boards/board';
  import PublishDialog from './publishing/PublishDialog.svelte';
  import { publishing } from './publishing/publishing.svelte';
  import WithdrawDialog from './publishing/WithdrawDialog.svelte';
  import { playable } from './scenarios/playable.svelte';

  account.start();

  $effect(() => {
    void [changes.count, account.view];
    void publishing.reload();
  });

  $effect(() => {
    if (account.writable) untrack(() => publishing.resume());
  });
</script>

{#if publishing.asked}
  {#key publishing.asked}<PublishDialog request={publishing.asked} />{/key}
{:else if publishing.withdrawing}
  <WithdrawDialog {...publishing.withdrawing} />
{:else if account.isShown || account.view.problem}
  <AccountDialog />
{:else if playable.chosen}
  {const { uri, cid, ...board } = $derived(playable.chosen)}
  <LevelDialog
    name={board.name}
    onplay={(level) => launch(gameOn({ ...board, scenario: { uri, cid } }, level))}
    onclose={() => (playable.chosen = null)}
  />
{/if}
