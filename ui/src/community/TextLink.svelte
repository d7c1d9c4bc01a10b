<!-- A name that leads to its page. -->
<script lang="ts">
  const { label, onclick }: { label: string; onclick: () => void } = $props();
</script>

<button type="button" {onclick}><bdi>{label}</bdi></button>

<style>
  button {
    min-height: var(--target);
    color: var(--accent);
    font-weight: 650;
    text-align: left;
    overflow-wrap: anywhere;
  }

  button:hover {
    text-decoration: underline;
  }
</style>
