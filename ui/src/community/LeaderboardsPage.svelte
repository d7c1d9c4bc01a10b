<script lang="ts">
  import Directory from './boards/Directory.svelte';
  import StandingsView from './boards/StandingsView.svelte';
  import OnlinePage from './OnlinePage.svelte';
  import { wantedBoard } from './places';

  const query = $derived(wantedBoard());
</script>

<OnlinePage id="leaderboards" isTop={!query}>
  {#if query}<StandingsView {query} />{:else}<Directory />{/if}
</OnlinePage>
