<!-- The empty state of a search by name. -->
<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import EmptyState from './EmptyState.svelte';
  import { quoted } from './format';

  const { search }: { search: string } = $props();
</script>

<EmptyState icon={SearchX} title="Nothing is called {quoted(search)}">
  Try a shorter part of the name.
</EmptyState>
