<script lang="ts">
  import Choice from '../shell/Choice.svelte';
  import { preferences } from '../shell/preferences.svelte';
  import { currentUnits } from './units';

  const UNITS = [
    { value: 'imperial', label: 'in' },
    { value: 'metric', label: 'cm' },
  ] as const;
</script>

<Choice
  label="Units"
  options={UNITS}
  value={currentUnits()}
  onchange={(bookcaseUnits) => preferences.update({ bookcaseUnits })}
/>
