<!-- What can be done with anything that is published: share it, and if it is one's own, unpublish it. -->
<script lang="ts">
  import type { Publication } from '../bridge/generated/community';
  import Button from '../shell/Button.svelte';
  import CopyLink from './CopyLink.svelte';
  import { unpublishAction } from './publishing/actions';

  interface Props {
    link: string;
    own: Publication | undefined;
    ongone: () => void;
  }

  const { link, own, ongone }: Props = $props();
</script>

<CopyLink {link} />
{#if own}<Button label="Unpublish" look="danger" onclick={unpublishAction(own, ongone).run} />{/if}
