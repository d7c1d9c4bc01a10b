<script lang="ts">
  import Directory from './boards/Directory.svelte';
  import StandingsView from './boards/StandingsView.svelte';
  import { wantedBoard } from './places';

  const query = $derived(wantedBoard());
</script>

<div class="page">
  {#if query}<StandingsView {query} />{:else}<Directory />{/if}
</div>
