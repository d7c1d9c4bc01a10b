// In a browser a sign-in leaves the page, so its dialog is put back when the page returns.
import { IS_BROWSER } from '../../bridge/transport';
import { storage } from '../../bridge/web/storage';
import type { PublishRequest } from '../publishing/publishing.svelte';

const KEY = 'turnery.signing-in';

interface Trip {
  login: string;
  /** What was to be confirmed, unless it began with Sign in. */
  asked: PublishRequest | null;
}

/** Leaving would lose a library that is only in memory. */
export const canLeave = (): boolean => !IS_BROWSER || storage.exists;

const leavesPage = (): boolean => IS_BROWSER && storage.exists;

export function noteTrip(trip: Trip): void {
  if (leavesPage()) sessionStorage.setItem(KEY, JSON.stringify(trip));
}

/** The sign-in that this tab left for, which is then forgotten. */
export function takeTrip(): Trip | null {
  if (!leavesPage()) return null;
  const trip = JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Trip | null;
  sessionStorage.removeItem(KEY);
  return trip;
}
