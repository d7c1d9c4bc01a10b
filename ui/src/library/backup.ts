import { exportBackup } from '../bridge/generated/library';
import { saveFile } from '../bridge/transport';
import { preferences } from '../shell/preferences.svelte';
import { toasts } from '../shell/toasts.svelte';

export const BACK_UP = {
  label: 'Back up',
  async run(): Promise<undefined> {
    if (!(await exportBackup().then(saveFile))) return;
    preferences.update({ lastBackupMs: Date.now() });
    toasts.say('Saved a backup of the whole library.');
  },
};
