<!-- Asks which level to play a scenario from. -->
<script lang="ts">
  import Button from '../shell/Button.svelte';
  import Dialog from '../shell/Dialog.svelte';
  import { quoted } from '../shell/format';
  import LevelField from './LevelField.svelte';

  interface Props {
    name: string;
    onplay: (level: number) => void;
    onclose: () => void;
  }

  const { name, onplay, onclose }: Props = $props();
  let level = $state(1);

  function play(): void {
    onplay(level);
    onclose();
  }
</script>

<Dialog title="Play {quoted(name)}" {onclose}>
  <LevelField bind:level />
  <div class="row end">
    <Button label="Play timed" look="primary" data-autofocus onclick={play} />
  </div>
</Dialog>
