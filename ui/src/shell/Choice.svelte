<!-- One of a few options, side by side. -->
<script lang="ts" generics="T extends string">
  import { RadioGroup } from 'bits-ui';

  interface Props {
    label: string;
    options: readonly { value: T; label: string }[];
    value: T;
    disabled?: boolean;
    onchange: (value: T) => void;
  }

  const { label, options, value, disabled = false, onchange }: Props = $props();
</script>

<RadioGroup.Root
  class="segments"
  orientation="horizontal"
  aria-label={label}
  {disabled}
  bind:value={() => value, (chosen: string) => onchange(chosen as T)}
>
  {#each options as option (option.value)}
    <RadioGroup.Item class="button" value={option.value}>{option.label}</RadioGroup.Item>
  {/each}
</RadioGroup.Root>
