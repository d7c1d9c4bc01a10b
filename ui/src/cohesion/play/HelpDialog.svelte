<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Button from '../../shell/Button.svelte';
  import Dialog from '../../shell/Dialog.svelte';
  import { keyName } from '../../shell/keymap';
  import { navigation } from '../../shell/navigation.svelte';
  import { keymap, type KeyAction } from '../keys';
  import PieceGlyph from '../PieceGlyph.svelte';
  import { capitalised, formatNumber } from '../../shell/format';
  import { SAVED_SHAPES } from '../shapes';

  const { onclose }: { onclose: () => void } = $props();

  const CONTROLS: [what: string, how: string, keys: KeyAction[]][] = [
    [
      'Aim',
      'Point. By touch, drag the board under the ring in the middle',
      ['left', 'up', 'down', 'right'],
    ],
    ['Place', 'Click or tap', ['place']],
    ['Rotate, flip', '', ['rotate', 'rotateBack', 'flip']],
    ['Look around', 'Drag; wheel or pinch to zoom', []],
    ['2D or 3D, recenter', '', ['view', 'recenter']],
    ['Saved piece', 'Press its card', [...SAVED_SHAPES]],
    ['Hint', 'A run with a hint is not ranked', ['hint']],
    ['Pause', '', ['pause']],
    ['Another try', '', ['again']],
    [
      'Gamepad',
      'Stick or pad aims, A places, B and X rotate, Y flips; LB, RB and RT take saved pieces',
      [],
    ],
  ];
</script>

<Dialog title="How to play" shape="wide" {onclose}>
  <p>
    Pack pieces onto the board, anywhere and across any edge. <strong>
      Fill a face and it clears.
    </strong>
    When the time bar runs out, the piece drops where you are aiming. If it does not fit there, you get
    a strike. Three strikes end the run, and so does a piece that fits nowhere.
  </p>
  <div class="columns">
    <section class="stack">
      <h3>Controls</h3>
      <dl>
        {#each CONTROLS as [what, how, actions] (what)}
          <dt>{what}</dt>
          <dd class="row">
            {how}
            <span class="row">
              {#each actions.flatMap((action) => keymap.keysFor(action)) as key (key)}
                <kbd>{keyName(key)}</kbd>
              {/each}
            </span>
          </dd>
        {/each}
      </dl>
    </section>
    <section class="stack">
      <h3>Rewards</h3>
      <table>
        <thead>
          <tr class="caption"><th>At once</th><th>Points</th><th>Saves</th></tr>
        </thead>
        <tbody>
          <tr><td>1 face</td><td>100</td><td>Nothing</td></tr>
          {#each SAVED_SHAPES as shape, index (shape)}
            <tr>
              <td>{index + 2} faces</td>
              <td>{formatNumber(100 * (index + 2) ** 2)}</td>
              <td><span class="row"><PieceGlyph {shape} /> {capitalised(shape)}</span></td>
            </tr>
          {/each}
        </tbody>
      </table>
      <p class="hint">
        Your points are multiplied by the level. Every five faces take you up a level, with less
        time for each piece. A face’s last gaps light up. A red mark shows a hole that only a saved
        piece can fill.
      </p>
      <Button
        label="Learn to play"
        icon={GraduationCap}
        onclick={() => navigation.go('tutorial')}
      />
    </section>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
    gap: var(--space-5);
    margin-top: var(--space-2);
    font-size: var(--text-sm);
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-3);
    align-items: baseline;
  }

  dt {
    font-weight: 650;
  }

  dd,
  dd .row {
    gap: var(--space-1);
  }

  table {
    --glyph: 32px;
    border-collapse: collapse;
    text-align: left;
  }

  td {
    height: 38px;
    border-top: 1px solid var(--line);
  }
</style>
