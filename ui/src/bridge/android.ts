import { onBackButtonPress } from '@tauri-apps/api/app';

/** Takes the Back button from Android. Returns the way to give it back. */
export function takeBackButton(handle: () => void): () => void {
  const listening = onBackButtonPress(handle);
  return () => void listening.then((listener) => listener.unregister());
}
