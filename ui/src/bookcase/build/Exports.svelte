<script lang="ts">
  import Box from '@lucide/svelte/icons/box';
  import Image from '@lucide/svelte/icons/image';
  import Printer from '@lucide/svelte/icons/printer';
  import { exportModel, exportPicture, exportSheet } from '../../bridge/generated/bookcase';
  import type { FileId } from '../../bridge/generated/shell';
  import { exportFile } from '../../library/saved';
  import Button from '../../shell/Button.svelte';
  import Section from '../Section.svelte';
  import { currentUnits } from '../units';

  const { photograph }: { photograph: () => HTMLCanvasElement | undefined } = $props();
  let isBusy = $state(false);

  async function picture(): Promise<FileId> {
    // The progress bar is painted before the drawing starts.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const print = photograph();
    const png = print && (await new Promise<Blob | null>((resolve) => print.toBlob(resolve)));
    if (!png) throw new Error('The picture could not be drawn.');
    return exportPicture([...new Uint8Array(await png.arrayBuffer())]);
  }

  const EXPORTS = [
    {
      name: 'Build sheet',
      format: 'PDF',
      icon: Printer,
      save: () => exportSheet(currentUnits()),
    },
    { name: 'Picture', format: 'PNG', icon: Image, save: picture },
    { name: '3D model', format: 'glTF', icon: Box, save: exportModel },
  ];

  async function run({ name, save }: (typeof EXPORTS)[number]): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    await exportFile(save(), `${name} saved.`);
    isBusy = false;
  }
</script>

<Section title="Export">
  <div class="grid">
    {#each EXPORTS as it (it.name)}
      <Button
        label="{it.name} ({it.format})"
        icon={it.icon}
        aria-disabled={isBusy}
        onclick={() => run(it)}
      />
    {/each}
  </div>
  {#if isBusy}<progress aria-label="Exporting"></progress>{/if}
</Section>
