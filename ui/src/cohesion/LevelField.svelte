<script lang="ts">
  let { level = $bindable() }: { level: number } = $props();
</script>

<label class="field">
  <span class="row spread">
    Starting level {level}
    <span class="hint">{Math.max(4, 11 - level)} s a piece, points ×{level}</span>
  </span>
  <input type="range" aria-label="Starting level" min="1" max="20" bind:value={level} />
</label>
