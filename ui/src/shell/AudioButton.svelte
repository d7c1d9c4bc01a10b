<script lang="ts">
  import Volume from '@lucide/svelte/icons/volume-2';
  import VolumeOff from '@lucide/svelte/icons/volume-off';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import { audio } from './audio.svelte';
  import Button from './Button.svelte';
  import { preferences } from './preferences.svelte';

  const isOn = $derived(preferences.current.audio);
</script>

<Button
  label={audio.hasDevice ? 'Audio' : 'Audio: no sound device. Try again'}
  icon={audio.hasDevice ? (isOn ? Volume : VolumeX) : VolumeOff}
  iconOnly
  look={audio.hasDevice ? 'quiet' : 'danger'}
  aria-pressed={isOn && audio.hasDevice}
  onclick={() => (audio.hasDevice ? preferences.update({ audio: !isOn }) : audio.retry())}
/>
