<script lang="ts">
  import { startup } from '../../bridge/shell';
  import Section from './Section.svelte';
</script>

<Section title="About">
  {#await startup() then { version }}
    <p class="selectable">
      Turnery {version} is free software, under the MIT or Apache 2.0 licence.
    </p>
  {/await}
  <p class="hint selectable">
    The typeface is Figtree and the icons are Lucide. Their licences, and those of every library
    inside, come with each package as THIRD-PARTY-LICENCES.txt.
  </p>
</Section>
