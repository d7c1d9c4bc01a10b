<!-- What can be done with anything that is published: share it, and if it is one's own, unpublish it. -->
<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import type { Publication } from '../bridge/generated/community';
  import Button from '../shell/Button.svelte';
  import { toasts } from '../shell/toasts.svelte';
  import { unpublishAction } from './publishing/actions';
  import { currentServer } from './server';

  interface Props {
    /** Its page on the server's site. */
    path: string;
    own: Publication | undefined;
    ongone: () => void;
  }

  const { path, own, ongone }: Props = $props();

  function copy(address: string): void {
    navigator.clipboard.writeText(address).then(() => toasts.say('Copied a link.'), toasts.problem);
  }
</script>

{#await currentServer() then server}
  {#if server}
    <Button label="Copy link" icon={Link} onclick={() => copy(server + path)} />
  {/if}
{/await}
{#if own}<Button label="Unpublish" look="danger" onclick={unpublishAction(own, ongone).run} />{/if}
