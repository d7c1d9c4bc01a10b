<!-- A checkbox that shows only what Rust has accepted. -->
<script lang="ts">
  interface Props {
    checked: boolean;
    disabled?: boolean;
    onchange: (checked: boolean) => void;
  }

  const { checked, disabled = false, onchange }: Props = $props();

  function ask({ currentTarget: box }: { currentTarget: HTMLInputElement }): void {
    box.checked = checked;
    onchange(!checked);
  }
</script>

<input type="checkbox" {checked} {disabled} onchange={ask} />
