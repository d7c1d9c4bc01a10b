<!-- Tells a screen reader what the ghost shows. Clears and strikes are told by the notices. -->
<script lang="ts">
  import { capitalised } from '../../shell/format';
  import type { Table } from './table.svelte';

  const { table }: { table: Table } = $props();

  /** A moving pointer would otherwise queue a sentence for every cell that it crosses. */
  const SETTLE_MS = 180;
  let said = $state('');

  const sentence = $derived.by(() => {
    const { ghost, status } = table;
    if (!ghost || !status || !table.isLive) return '';
    const { rotation, mirrored } = ghost.orientation;
    const turned = `turned ${rotation * 60} degrees${mirrored ? ', flipped' : ''}`;
    const place = `Face ${ghost.face}, cell ${ghost.pointer % table.k ** 2}`;
    return `${ghost.free ? 'Free' : 'Blocked'}. ${capitalised(status.hand)}, ${turned}. ${place}.`;
  });

  $effect(() => {
    const next = sentence;
    const timer = setTimeout(() => (said = next), SETTLE_MS);
    return () => clearTimeout(timer);
  });
</script>

<p class="visually-hidden announcer" aria-live="polite" aria-atomic="true">{said}</p>
