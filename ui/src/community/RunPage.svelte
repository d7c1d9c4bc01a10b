<script lang="ts">
  import { navigation } from '../shell/navigation.svelte';
  import RunView from './boards/RunView.svelte';
  import OnlinePage from './OnlinePage.svelte';
</script>

<OnlinePage id="run"><RunView id={navigation.params.id ?? ''} /></OnlinePage>
