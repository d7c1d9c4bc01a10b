<!-- A button for each of six layers, and under it one for the other way. -->
<script lang="ts">
  import { keyName } from '../shell/keymap';
  import { centreOf, FACES, printed } from './faces';
  import { keymap, type TurnName } from './keys';
  import { fillOf } from './palette';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    label?: string;
    layers?: readonly TurnName[];
  }

  const {
    session,
    label = 'Face turns',
    layers = ['U', 'D', 'L', 'R', 'F', 'B'],
  }: Props = $props();

  /** A face's buttons wear the colour of the centre that is there now. */
  function stripe(layer: TurnName): string | undefined {
    const face = FACES.find((face) => face === layer);
    return face && session.view ? fillOf(centreOf(session.view.state, face)) : undefined;
  }
</script>

<div class="pad" role="group" aria-label={label}>
  {#each layers as layer (layer)}
    <span class="stripe" style:background={stripe(layer)} hidden={!stripe(layer)}></span>
    {#each [layer, `${layer}'` as TurnName] as turn (turn)}
      {const key = $derived(keymap.keysFor(turn)[0])}
      <button
        type="button"
        class="button"
        aria-label={printed(turn)}
        data-key={key && keyName(key)}
        onclick={() => session.turn(turn)}
      >
        {printed(turn)}
      </button>
    {/each}
  {/each}
</div>

<style>
  .pad {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    grid-template-rows: repeat(3, auto);
    gap: var(--space-1);
  }

  .stripe {
    height: 5px;
    margin: 0 var(--space-1);
    border-radius: 3px;
    box-shadow: inset 0 0 0 1px #0003;
  }

  .pad:has(.stripe[hidden]) {
    grid-template-rows: repeat(2, auto);
  }

  .button {
    position: relative;
    padding: 0;
    font-size: 1.0625rem;
    font-weight: 750;
  }

  .button:active {
    transform: scale(0.94);
  }

  @media (pointer: fine) and (min-width: 701px) {
    .button {
      min-width: 0;
      min-height: 50px;
    }

    .button::after {
      position: absolute;
      right: 6px;
      bottom: 3px;
      color: var(--ink-soft);
      font-size: 0.625rem;
      font-weight: 550;
      content: attr(data-key);
    }
  }
</style>
