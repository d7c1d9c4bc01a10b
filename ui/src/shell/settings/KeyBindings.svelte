<script lang="ts" generics="Action extends string">
  import Button from '../Button.svelte';
  import { quoted } from '../format';
  import { keyName, type Keymap } from '../keymap';
  import { prompts } from '../prompts.svelte';
  import { toasts } from '../toasts.svelte';

  const { keymap }: { keymap: Keymap<Action> } = $props();
  let listening = $state<Action | null>(null);

  function capture(event: KeyboardEvent): void {
    const isModifier = ['Shift', 'Control', 'Meta', 'Alt'].includes(event.key);
    if (listening === null || isModifier || event.key === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key !== 'Escape') void bind(listening, keymap.keyOf(event));
    listening = null;
  }

  async function bind(action: Action, key: string): Promise<void> {
    const clash = keymap.clash(action, key);
    if (clash) {
      const [taker, holder] = [action, clash.other].map((it) => quoted(keymap.bindings[it].label));
      const left = clash.keys.map(keyName).join(' and ') || 'no key';
      const agrees = await prompts.ask({
        title: `${keyName(key)} is in use`,
        message: `It is the key for ${holder}. If ${taker} takes it, ${holder} will have ${left}.`,
        accept: 'Change both',
      });
      if (!agrees) return;
    }
    keymap.rebind(action, key);
  }

  function reset(): void {
    toasts.say('The keys are back to their defaults.', { label: 'Undo', run: keymap.reset() });
  }
</script>

<svelte:window onkeydowncapture={capture} />

<p class="hint">Choose an action, then press its new key. Esc leaves it as it is.</p>
<div class="bindings">
  {#each keymap.actions as action (action)}
    <button
      type="button"
      class="button"
      aria-pressed={listening === action}
      onclick={() => (listening = action)}
      onblur={() => listening === action && (listening = null)}
    >
      {keymap.bindings[action].label}
      <span class="keys">
        {#if listening === action}
          Press a key
        {:else}
          {#each keymap.keysFor(action) as key (key)}<kbd>{keyName(key)}</kbd>{:else}No key{/each}
        {/if}
      </span>
    </button>
  {/each}
</div>
<div class="row"><Button label="Reset keys" onclick={reset} /></div>

<style>
  .bindings {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(240px, 100%), 1fr));
    gap: var(--space-2);
  }

  .button {
    justify-content: space-between;
    font-weight: 500;
  }

  .keys {
    display: flex;
    gap: var(--space-1);
  }
</style>
