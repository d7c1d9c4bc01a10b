import FileDown from '@lucide/svelte/icons/file-down';
import { exportItem } from '../../bridge/cohesion';
import type { ItemId } from '../../bridge/types/ItemId';
import type { Action } from '../../shell/menu';
import { toasts } from '../../shell/toasts.svelte';

export function reportExport(exporting: Promise<boolean>): void {
  exporting.then((isSaved) => isSaved && toasts.say('Exported the file.'), toasts.problem);
}

export const exportAction = (kind: 'run' | 'scenario', id: ItemId): Action => ({
  label: 'Export',
  icon: FileDown,
  run: () => reportExport(exportItem(kind, id)),
});
