<!-- The rules that Randomize obeys. -->
<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { Popover } from 'bits-ui';
  import { overlays } from '../../shell/overlays.svelte';
  import { ALL_DIRECTIONS, DIRECTIONS } from '../directions';
  import type { Planner } from '../planner.svelte';
  import Tick from '../Tick.svelte';

  const { planner }: { planner: Planner } = $props();
  const { allowed, noRepeat, activeRules } = $derived(planner.style);
  const names = $derived(allowed.map((direction) => DIRECTIONS[direction].name));
  let open = $state(false);

  $effect(() => (open ? overlays.hold() : undefined));
</script>

<Popover.Root bind:open>
  <Popover.Trigger class="button rules">
    <SlidersHorizontal size={18} aria-hidden="true" />
    Roll rules
    {#if activeRules > 0}<span class="badge">
        {activeRules}<span class="visually-hidden">active</span>
      </span>{/if}
  </Popover.Trigger>
  <Popover.Portal>
    <Popover.Content
      class="floating"
      role="dialog"
      aria-label="Roll rules"
      align="end"
      sideOffset={6}
      collisionPadding={8}
    >
      <div class="body">
        <fieldset>
          <legend class="caption">Allowed directions</legend>
          {#each ALL_DIRECTIONS as direction (direction)}
            {const isAllowed = $derived(allowed.includes(direction))}
            <label class="check">
              <Tick
                checked={isAllowed}
                disabled={isAllowed && allowed.length === 1}
                onchange={(allowed) => planner.edit({ type: 'allow', direction, allowed })}
              />
              {DIRECTIONS[direction].name}
            </label>
          {/each}
        </fieldset>
        <label class="check">
          <Tick
            checked={noRepeat}
            disabled={allowed.length === 1}
            onchange={(on) => planner.edit({ type: 'noRepeat', on })}
          />
          No two neighbours alike
        </label>
        <p class="hint" aria-live="polite">
          {#if allowed.length === 1}
            With only {names[0]} allowed this rule is off, and all rolls will be the same.
          {:else if allowed.length === 2}
            With two directions this rule means strict alternation of {names.join(' and ')}.
          {:else}
            Lock a shelf in Fine-tune, and rolls leave it alone.
          {/if}
        </p>
      </div>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  .body {
    width: 270px;
    padding: var(--space-3);
  }

  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr;
    margin: 0;
    padding: 0;
    border: 0;
    border-bottom: 1px solid var(--line);
  }

  legend {
    padding: 0;
  }

  .hint {
    min-height: 2.8em;
  }

  .badge {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
