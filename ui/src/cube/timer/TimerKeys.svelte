<!-- Space works the timer wherever the focus is, as speedcubers expect. Enter still presses buttons. -->
<script lang="ts">
  import type { CubeTimer } from '../../bridge/types/CubeTimer';
  import { isSpokenFor } from '../../shell/keymap';
  import { overlays } from '../../shell/overlays.svelte';
  import { toasts } from '../../shell/toasts.svelte';
  import { keepAwake } from '../awake';
  import type { Session } from '../session.svelte';

  const { session, timer }: { session: Session; timer: CubeTimer } = $props();
  let held: string | null = null;
  /** As last shown here: a replay has reset the timer by the time that this is taken down. */
  let isUnderWay = false;

  /** The set chooser can keep the focus after use, and must not keep Space with it. */
  const isElsewhere = (event: KeyboardEvent): boolean =>
    event.target instanceof HTMLSelectElement ? overlays.isOpen : isSpokenFor(event);

  function down(event: KeyboardEvent): void {
    if (event.code !== held) {
      if (isElsewhere(event)) return;
      if (event.code === 'Escape') return session.time({ type: 'giveUp' });
      const anyKeyStops = timer.phase.type === 'running' && !timer.options.onScreen;
      if (event.code !== 'Space' && !anyKeyStops) return;
      held = event.code;
      session.pressTimer();
    }
    event.preventDefault();
    event.stopPropagation();
  }

  function up(event: KeyboardEvent): void {
    if (event.code !== held) return;
    held = null;
    event.preventDefault();
    session.time({ type: 'release' });
  }

  /** The key's release will go to another window. */
  function blur(): void {
    if (held && timer.hold) session.time({ type: 'cancel' });
    held = null;
  }

  $effect(keepAwake);
  $effect(() => void (isUnderWay = timer.phase.type !== 'idle'));
  $effect(() => () => {
    if (isUnderWay) toasts.say('You left the timer, so that solve was dropped.');
    session.time({ type: 'cancel' });
  });
</script>

<svelte:window onkeydowncapture={down} onkeyupcapture={up} onblur={blur} />
