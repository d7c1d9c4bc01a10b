<script lang="ts">
  import { device } from '../device.svelte';
  import Section from './Section.svelte';
</script>

<Section title="About">
  <p class="selectable">
    Turnery {device.version} is free software, under the MIT or Apache 2.0 licence.
  </p>
  <p class="hint selectable">
    The typeface is Figtree and the icons are Lucide. Their licences, and those of every library
    inside, come with each package as THIRD-PARTY-LICENCES.txt.
  </p>
</Section>
