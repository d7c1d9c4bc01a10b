<script lang="ts">
  import { IS_BROWSER } from '../../bridge/transport';
  import { device } from '../device.svelte';
  import Section from './Section.svelte';

  const NOTICES = 'THIRD-PARTY-LICENCES.txt';
</script>

<Section title="About">
  <p class="selectable">
    Turnery {device.version} is free software, under the MIT or Apache 2.0 licence.
  </p>
  <p class="hint selectable">
    The typeface is Figtree and the icons are Lucide. Their licences, and those of every library
    inside, come with each package as
    {#if IS_BROWSER}<a href={NOTICES} target="_blank">{NOTICES}</a>{:else}{NOTICES}{/if}.
  </p>
</Section>
