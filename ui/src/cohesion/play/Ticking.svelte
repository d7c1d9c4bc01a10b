<!-- Text that follows a clock. -->
<script lang="ts">
  const { read, isRunning }: { read: () => string; isRunning: boolean } = $props();

  const TICK_MS = 100;
  let ticks = $state(0);
  const text = $derived.by(() => (void ticks, read()));

  $effect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => ticks++, TICK_MS);
    return () => clearInterval(timer);
  });
</script>

{text}
