<!-- Paints in a real cube, a face at a time. -->
<script lang="ts">
  import { enterCube, type CubeFault } from '../../bridge/generated/cube';
  import Button from '../../shell/Button.svelte';
  import Dialog from '../../shell/Dialog.svelte';
  import { counted } from '../../shell/format';
  import { prompts } from '../../shell/prompts.svelte';
  import { reveal } from '../../shell/reveal';
  import { toasts } from '../../shell/toasts.svelte';
  import { FACES, type Face } from '../faces';
  import Net from '../Net.svelte';
  import { inkOf, recoloured } from '../palette';
  import Sticker from '../Sticker.svelte';
  import { draft } from './draft.svelte';
  import FaceEditor from './FaceEditor.svelte';
  import Worded from './Worded.svelte';

  const { onclose, onenter }: { onclose: () => void; onenter: () => void } = $props();

  /** Each is true however the cube was held before, since the sides can be visited in any order. */
  const HOLDS = [
    { face: 'F', how: 'Hold the green centre towards you, with white on top.' },
    { face: 'R', how: 'Hold the red centre towards you, with white on top.' },
    { face: 'B', how: 'Hold the blue centre towards you, with white on top.' },
    { face: 'L', how: 'Hold the orange centre towards you, with white on top.' },
    { face: 'U', how: 'Hold the white centre towards you, with blue on top.' },
    { face: 'D', how: 'Hold the yellow centre towards you, with green on top.' },
  ] as const;

  const firstUnfinished = (): number => HOLDS.findIndex(({ face }) => !draft.isComplete(face));

  let at = $state(Math.max(firstUnfinished(), 0));
  let brush = $state<Face>('U');
  let fault = $state.raw<CubeFault | null>(null);
  /** Stickers have changed since the fault was found, so its words may no longer be so. */
  let isFaultStale = $state(false);
  const hold = $derived(HOLDS[at] ?? HOLDS[0]);
  const isLast = $derived(at === HOLDS.length - 1);
  const marked = $derived(fault?.places ?? []);

  async function finish(): Promise<void> {
    isFaultStale = false;
    if (draft.blanks > 0) {
      fault = {
        message: `There is more to paint: ${counted(draft.blanks, 'sticker')}.`,
        places: [],
      };
      at = firstUnfinished();
      return;
    }
    fault = await enterCube(draft.letters, hold.face);
    if (!fault) {
      draft.painting = null;
      return onenter();
    }
    const isSuspect = (face: Face): boolean =>
      marked.some((place) => FACES[Math.floor(place / 9)] === face);
    if (marked.length > 0) at = HOLDS.findIndex(({ face }) => isSuspect(face));
  }

  function paint(place: number, colour: Face): void {
    draft.paint(place, colour);
    isFaultStale = true;
    if (fault) fault = { ...fault, places: marked.filter((other) => other !== place) };
  }

  async function startAgain(): Promise<void> {
    const message = 'Every sticker that you have painted, on all six sides, will be blank again.';
    const question = { title: 'Clear the cube?', message, accept: 'Clear', decline: 'Keep it' };
    if (!(await prompts.ask(question))) return;
    draft.painting = null;
    [at, fault] = [0, null];
  }
</script>

<Dialog title="Enter my cube" shape="wide" {onclose}>
  <div class="enter">
    <p class="how" role="status"><b>Side {at + 1} of 6.</b> <Worded text={hold.how} /></p>
    <FaceEditor face={hold.face} {brush} {marked} onpaint={paint} />
    <div class="aside grid">
      <Net state={draft.letters} label="The cube so far" {marked} current={hold.face} />
      <p class="hint">Pick a colour, then press each sticker that has it.</p>
    </div>
    <div class="brushes" role="radiogroup" aria-label="Colours">
      {#each FACES as colour (colour)}
        <label
          class={['button', brush === colour && 'chosen', draft.count(colour) > 9 && 'danger']}
        >
          <input
            type="radio"
            name="brush"
            aria-label="Paint {inkOf(colour)}"
            value={colour}
            bind:group={brush}
          />
          <svg viewBox="0 0 1 1" aria-hidden="true"><Sticker {colour} /></svg>
          {draft.count(colour)}/9
        </label>
      {/each}
    </div>
    {#if fault}
      <!-- It keeps its room, or the stickers would move under the finger. -->
      <p
        class="error"
        role="alert"
        style:visibility={isFaultStale ? 'hidden' : null}
        {@attach reveal}
      >
        {recoloured(fault.message)}
      </p>
    {/if}
    <div class="row">
      <Button label="Clear" look="quiet" disabled={!draft.painting} onclick={startAgain} />
      <Button label="Back" disabled={at === 0} onclick={() => at--} />
      {#if !isLast}
        <Button
          label={draft.blanks ? 'Next side' : 'Next'}
          look={draft.blanks ? 'primary' : 'plain'}
          onclick={() => at++}
        />
      {/if}
      {#if isLast || !draft.blanks}
        <Button label="Done" look="primary" onclick={() => finish().catch(toasts.problem)} />
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .enter {
    --cell: clamp(44px, min(13vw, 10vh), 76px);
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: clamp(var(--space-2), 2vh, var(--space-4)) clamp(var(--space-2), 3vw, var(--space-6));
    align-items: center;
  }

  .how,
  .brushes,
  .error,
  .row {
    grid-column: 1 / -1;
  }

  .aside {
    justify-self: center;
    width: min(100%, calc(var(--cell) * 4));
  }

  .brushes {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: var(--space-1);
  }

  .brushes .button {
    position: relative;
    flex-direction: column;
    gap: 0;
    min-width: 0;
    padding: var(--space-1) 0 2px;
    font-size: var(--text-xs);
  }

  .brushes input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    background: none;
    appearance: none;
    cursor: inherit;
  }

  .brushes .chosen {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .brushes svg {
    width: calc(var(--cell) * 0.6);
    stroke: #0005;
    stroke-width: 0.03;
  }

  .row {
    gap: var(--space-1) var(--space-2);
    justify-content: flex-end;
  }

  .row > :global(:first-child) {
    margin-right: auto;
  }

  @media (max-width: 480px) {
    .how {
      font-size: var(--text-sm);
    }

    .aside .hint {
      font-size: var(--text-xs);
    }

    .row > :global(.button) {
      padding: 0 var(--space-3);
    }
  }
</style>
