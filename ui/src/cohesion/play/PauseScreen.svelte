<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Play from '@lucide/svelte/icons/play';
  import type { TimedStatus } from '../../bridge/generated/cohesion';
  import Button from '../../shell/Button.svelte';
  import GameTitle from './GameTitle.svelte';
  import { gameSetup } from './origin';
  import Screen from './Screen.svelte';
  import type { Table } from './table.svelte';

  const { table, timed }: { table: Table; timed: TimedStatus } = $props();
</script>

<Screen title="Paused" hidesBoard>
  <p class="hint selectable">
    <GameTitle {timed} />
    {#if timed.assisted}<span class="badge">Assisted</span>{/if}<br />{gameSetup(table.k, timed)}
  </p>
  <div class="row">
    <Button
      label="Resume"
      icon={Play}
      look="primary"
      onclick={() => table.send({ type: 'play' })}
    />
    <Button label="End run" icon={Flag} onclick={() => table.send({ type: 'endRun' })} />
  </div>
</Screen>
