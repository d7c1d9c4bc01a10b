import { absorption } from './absorption.svelte';

/** Keeps the screen on and the player undisturbed, and returns the way to end that. */
export function keepAwake(): () => void {
  const ends = [keepScreenOn(), absorption.enter()];
  return () => ends.forEach((end) => end());
}

/** Returns the way to let it sleep again. */
export function keepScreenOn(): () => void {
  const stop = new AbortController();
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const request = () => navigator.wakeLock?.request().catch(() => undefined);
  const take = (): void => {
    lock = lock.then((held) => (held && !held.released ? held : request()));
  };
  take();
  // Hiding the page takes the lock away, and WebKit grants one only just after a press.
  for (const type of ['visibilitychange', 'pointerup', 'keyup']) {
    window.addEventListener(type, take, { signal: stop.signal, capture: true });
  }
  return () => {
    stop.abort();
    void lock.then((held) => held?.release());
  };
}
