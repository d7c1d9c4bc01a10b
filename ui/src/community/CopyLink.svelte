<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import Button from '../shell/Button.svelte';
  import { copyLink } from './sharing';

  /** `link` is what follows `turnery://`. */
  const { link, iconOnly = false }: { link: string; iconOnly?: boolean } = $props();
</script>

<Button label="Copy link" icon={Link} {iconOnly} onclick={() => copyLink(link)} />
