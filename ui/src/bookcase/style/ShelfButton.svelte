<!-- A shelf's number, the way that it points, and whether it is locked. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { BookcaseDirection } from '../../bridge/generated/bookcase';
  import { DIRECTIONS } from '../directions';

  interface Props extends HTMLButtonAttributes {
    shelf: number;
    direction: BookcaseDirection;
    locked: boolean;
  }

  const { shelf, direction, locked, ...rest }: Props = $props();
  const { name, icon: Arrow } = $derived(DIRECTIONS[direction]);
</script>

<button type="button" class="button shelf" {...rest}>
  <span>
    {shelf + 1}{#if locked}<Lock size={11} strokeWidth={3} aria-hidden="true" />{/if}
  </span>
  <small><Arrow size={10} strokeWidth={3} aria-hidden="true" /><span>{name}</span></small>
</button>

<style>
  .shelf {
    flex-direction: column;
    gap: 0;
    min-width: 0;
    padding: 0;
    container-type: inline-size;
    line-height: 1.2;
    outline-offset: -2px;
  }

  .shelf > * {
    display: flex;
    gap: 2px;
    align-items: center;
  }

  small {
    font-size: 0.6875rem;
    font-weight: 500;
  }

  @container (max-width: 43px) {
    small span {
      display: none;
    }
  }

  @container (max-width: 32px) {
    .shelf > span {
      flex-direction: column-reverse;
      gap: 0;
    }
  }
</style>
