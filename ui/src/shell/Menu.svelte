<!-- A button that opens a list of actions. Its code is large, so only a page that has one loads it. -->
<script lang="ts">
  import type { MenuProps } from './menu';

  const props: MenuProps = $props();
</script>

{#await import('./DropMenu.svelte') then { default: DropMenu }}<DropMenu {...props} />{/await}
