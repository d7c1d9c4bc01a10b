import FileDown from '@lucide/svelte/icons/file-down';
import { exportItem } from '../../bridge/generated/cohesion';
import type { ItemId } from '../../bridge/generated/library';
import type { FileId } from '../../bridge/generated/shell';
import { saveFile } from '../../bridge/transport';
import type { Action } from '../../shell/menu';
import { toasts } from '../../shell/toasts.svelte';

export function reportExport(exporting: Promise<FileId>): void {
  exporting
    .then(saveFile)
    .then((isSaved) => isSaved && toasts.say('Exported the file.'), toasts.problem);
}

export const exportAction = (kind: 'run' | 'scenario', id: ItemId): Action => ({
  label: 'Export',
  icon: FileDown,
  run: () => reportExport(exportItem(kind, id)),
});
