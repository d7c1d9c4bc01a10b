<!-- The keyboard, with each key's move on it. -->
<script lang="ts">
  import { keyName } from '../../shell/keymap';
  import { printed } from '../faces';
  import { isTurn, keymap } from '../keys';

  const codes = (prefix: string, keys: string): string[] => [...keys].map((key) => prefix + key);
  const KEYS = [
    ...codes('Digit', '1234567890'),
    ...codes('Key', 'QWERTYUIOPASDFGHJKL'),
    'Semicolon',
    ...codes('Key', 'ZXCVBNM'),
    ...['Comma', 'Period', 'Slash'],
  ];

  const turnOf = (key: string): string | undefined =>
    keymap.actions.filter(isTurn).find((turn) => keymap.keysFor(turn).includes(key));
</script>

<dl>
  {#each KEYS as key (key)}
    {const turn = $derived(turnOf(key))}
    <div class={[turn && 'bound']}>
      <dt>{keyName(key)}</dt>
      <dd>{printed(turn ?? '')}</dd>
    </div>
  {/each}
</dl>
<p class="hint">Keys go by their place on the keyboard, as in csTimer. Change them in Settings.</p>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(10, 1fr);
    gap: 2px;
    margin-bottom: var(--space-2);
  }

  div {
    height: 38px;
    border-radius: 6px;
    line-height: 1.25;
    text-align: center;
  }

  .bound {
    background: var(--surface-sunk);
  }

  dt {
    padding-top: 3px;
    color: var(--ink-soft);
    font-size: 0.625rem;
  }

  dd {
    font-size: var(--text-sm);
    font-weight: 700;
  }
</style>
