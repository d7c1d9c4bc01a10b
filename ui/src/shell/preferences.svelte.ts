import { setPreferences, type Preferences } from '../bridge/generated/shell';
import { toasts } from './toasts.svelte';

class PreferenceState {
  /** Loaded before the UI is mounted. */
  current = $state.raw({} as Preferences);
  private saving = Promise.resolve();
  private saved: Preferences | null = null;
  private hasFailed = false;

  load(stored: Preferences): void {
    this.current = this.saved = stored;
  }

  update(change: Partial<Preferences>): void {
    this.current = { ...this.current, ...change };
    // One at a time, so that a slider's many changes become few.
    this.saving = this.saving.then(() => this.save());
  }

  private async save(): Promise<void> {
    if (this.saved === this.current) return;
    this.saved = this.current;
    await setPreferences(this.current).catch((problem: unknown) => {
      if (!this.hasFailed) toasts.problem(problem);
      this.hasFailed = true;
    });
  }
}

export const preferences = new PreferenceState();
