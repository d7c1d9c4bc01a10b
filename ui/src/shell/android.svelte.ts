import { takeBackButton } from '../bridge/tauri';
import { IS_BROWSER } from '../bridge/transport';
import { goBack } from './focus';
import { overlays } from './overlays.svelte';

/** With no dialog or menu open, Back is left to Android: the page before, then out of the app. */
export function closeOverlaysOnBack(): void {
  if (IS_BROWSER || !navigator.userAgent.includes('Android')) return;
  const isCovered = $derived(overlays.isOpen);
  $effect(() => (isCovered ? takeBackButton(goBack) : undefined));
}
