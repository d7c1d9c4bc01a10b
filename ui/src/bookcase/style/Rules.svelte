<!-- The rules that Randomize obeys. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { Popover } from 'bits-ui';
  import { overlays } from '../../shell/overlays.svelte';
  import { ALL_DIRECTIONS, DIRECTIONS } from '../directions';
  import type { Planner } from '../planner.svelte';
  import Tick from '../Tick.svelte';
  import ShelfButton from './ShelfButton.svelte';

  const { planner }: { planner: Planner } = $props();
  const { allowed, noRepeat, activeRules, locks } = $derived(planner.style);
  const names = $derived(allowed.map((direction) => DIRECTIONS[direction].name));
  let open = $state(false);

  $effect(() => (open ? overlays.hold(() => (open = false)) : undefined));
</script>

<Popover.Root bind:open>
  <Popover.Trigger class="button rules">
    <SlidersHorizontal size={18} aria-hidden="true" />
    Roll rules
    {#if activeRules > 0}<span class="badge">
        {activeRules}<span class="visually-hidden">active</span>
      </span>{/if}
    {#if locks.length > 0}
      <span class="locks">
        <Lock size={13} strokeWidth={2.5} aria-hidden="true" />{locks.length}
        <span class="visually-hidden">locked</span>
      </span>
    {/if}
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
            Every pattern that obeys these rules is as likely to be rolled as any other.
          {/if}
        </p>
        <fieldset class="shelves">
          <legend class="caption">Locked shelves stay as they are</legend>
          {#each planner.unit.shelves as { direction }, shelf (shelf)}
            {const locked = $derived(locks.includes(shelf))}
            <ShelfButton
              {shelf}
              {direction}
              {locked}
              aria-label="Lock shelf {shelf + 1}, {DIRECTIONS[direction].name}"
              aria-pressed={locked}
              onclick={() => planner.edit({ type: 'lock', shelf, locked: !locked })}
            />
          {/each}
        </fieldset>
      </div>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  .body {
    width: 292px;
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

  .shelves {
    grid-template-columns: repeat(6, 1fr);
    gap: var(--space-1);
    margin-top: var(--space-2);
    border: 0;
  }

  .shelves legend {
    margin-bottom: var(--space-1);
  }

  .hint {
    min-height: 2.8em;
    font-size: var(--text-xs);
  }

  .locks {
    display: flex;
    gap: 1px;
    align-items: center;
    color: var(--accent);
    font-size: var(--text-xs);
  }

  .badge {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
