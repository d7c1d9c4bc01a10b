import LogIn from '@lucide/svelte/icons/log-in';
import UserRound from '@lucide/svelte/icons/user-round';
import { cancelSignIn, readAccount, type AccountView } from '../../bridge/generated/community';
import { onNotice } from '../../bridge/notices';
import type { Action } from '../../shell/menu';
import { toasts } from '../../shell/toasts.svelte';
import { publishing } from '../publishing/publishing.svelte';
import { takeTrip } from './trip';

class Account {
  view = $state.raw<AccountView>({ available: true, profile: null, waiting: false, problem: null });
  /** Whether its dialog is open. */
  isShown = $state(false);
  /** For the sign-in that this page has come back from. */
  typed = '';

  /** The account that can be written to now, if there is one. */
  readonly writable = $derived(this.view.profile?.lapsed === false ? this.view.profile.did : null);

  /** What the header offers. */
  readonly action: Action = $derived({
    label: this.view.profile ? 'Account' : 'Sign in',
    icon: this.view.profile ? UserRound : LogIn,
    run: () => (this.isShown = true),
  });

  start(): void {
    const trip = takeTrip();
    if (trip) {
      this.view = { ...this.view, waiting: true };
      [publishing.asked, this.isShown, this.typed] = [trip.asked, !trip.asked, trip.login];
    }
    const read = async (): Promise<void> => {
      const view = await readAccount();
      if (this.view.waiting && !view.waiting && !view.problem && view.profile?.lapsed === false) {
        this.isShown = false;
        toasts.say(`Signed in as ${view.profile.name}.`);
      }
      this.view = view;
    };
    onNotice('account', read);
    void read();
  }

  /** Leaves a sign-in that is under way, has failed, or was being asked for. */
  readonly giveUp = (): void => {
    takeTrip();
    const { waiting, problem, profile } = this.view;
    this.view = { ...this.view, waiting: false, problem: null };
    if (waiting || problem || profile?.lapsed) cancelSignIn().catch(toasts.problem);
  };
}

export const account = new Account();
