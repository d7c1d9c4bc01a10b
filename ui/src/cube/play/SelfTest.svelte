<script lang="ts">
  import ClipboardCheck from '@lucide/svelte/icons/clipboard-check';
  import { selfTestTurns } from '../../bridge/generated/cube';
  import Button from '../../shell/Button.svelte';
  import { toasts } from '../../shell/toasts.svelte';
  import { printed } from '../faces';
  import type { Session } from '../session.svelte';

  const { session }: { session: Session } = $props();
  let wrong = $state.raw<string[] | null>(null);

  function run(): void {
    wrong = null;
    selfTestTurns().then((turns) => (wrong = session.scene.rehearse(turns)), toasts.problem);
  }
</script>

<div class="test grid">
  <Button label="Self-test" icon={ClipboardCheck} look="quiet" onclick={run} />
  <p class={wrong?.length ? 'error' : 'hint'} role="status">
    {#if wrong?.length}
      Failed: stickers were out of place after {wrong.map(printed).join(' ')}.
    {:else if wrong}
      Passed: after each of the 12 turns and its inverse, all 54 stickers were home.
    {/if}
  </p>
</div>

<style>
  .test {
    grid-template-columns: max-content 1fr;
    align-items: center;
    margin-top: auto;
  }
</style>
