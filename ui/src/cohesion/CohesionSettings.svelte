<script lang="ts">
  import KeyBindings from '../shell/settings/KeyBindings.svelte';
  import Section from '../shell/settings/Section.svelte';
  import { keymap } from './keys';
</script>

<Section title="Cohesion keys"><KeyBindings {keymap} /></Section>
