<script lang="ts">
  import { navigation } from '../shell/navigation.svelte';
  import OnlinePage from './OnlinePage.svelte';
  import PlayerView from './PlayerView.svelte';
</script>

<OnlinePage id="player"><PlayerView did={navigation.params.did ?? ''} /></OnlinePage>
