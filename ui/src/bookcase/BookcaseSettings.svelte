<script lang="ts">
  import KeyBindings from '../shell/settings/KeyBindings.svelte';
  import Section from '../shell/settings/Section.svelte';
  import { keymap } from './keys';
  import UnitsChoice from './UnitsChoice.svelte';
</script>

<Section title="Bookcase units"><UnitsChoice /></Section>
<Section title="Bookcase keys"><KeyBindings {keymap} /></Section>
