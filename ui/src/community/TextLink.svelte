<!-- A name that leads to its page. -->
<script lang="ts">
  const { label, onclick }: { label: string; onclick: () => void } = $props();
</script>

<button type="button" {onclick}><bdi>{label}</bdi></button>

<style>
  button {
    min-height: var(--target);
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 650;
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  button:hover {
    text-decoration: underline;
  }
</style>
