<script lang="ts">
  import type { CubeTimer } from '../../bridge/generated/cube';
  import Button from '../../shell/Button.svelte';
  import type { Session } from '../session.svelte';

  const { session, timer }: { session: Session; timer: CubeTimer } = $props();

  let typed = $state('');
  const [label, example] = $derived(
    timer.rules.countsMoves ? ['Type a count of moves', '28'] : ['Type a time', '12.34'],
  );

  /** What Rust refuses comes back to the field, to be put right. */
  async function enter(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const time = typed.trim();
    if (!time) return;
    typed = '';
    if (!(await session.type(time))) typed ||= time;
  }
</script>

<form class="grid ended" onsubmit={enter}>
  <input
    class="input"
    aria-label={label}
    placeholder="{label}, such as {example}"
    autocomplete="off"
    enterkeyhint="done"
    data-spare={typed && timer.phase.type === 'idle' ? undefined : ''}
    bind:value={typed}
  />
  <Button label="Add" type="submit" />
</form>
