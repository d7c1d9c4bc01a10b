import { call, hear } from './call';
import type { Link } from './types/Link';
import type { Preferences } from './types/Preferences';
import type { Problem } from './types/Problem';
import type { Startup } from './types/Startup';

/** Fails if another Turnery has the data folder. */
export const startup = (): Promise<Startup> => call('startup');

export const setPreferences = (preferences: Preferences): Promise<void> =>
  call('set_preferences', { preferences });

/** Unless `anyway`, it fails with the reason if anything cannot be saved. */
export const quit = (options: { anyway: boolean }): Promise<void> => call('quit', options);

/** The window was asked to close, and stayed open for this reason. */
export function onUnsaved(handle: (problem: Problem) => void): void {
  void hear('unsaved', handle);
}

export const connectAudio = (): Promise<void> => call('connect_audio');

export function onAudioDevice(handle: (isPresent: boolean) => void): void {
  void hear('audio', handle);
}

export type ReceivedLink = { Ok: Link } | { Err: Problem };

/** Hands over every link, those that started the app included. */
export function onLinks(handle: (link: ReceivedLink) => void): void {
  const collect = async (): Promise<void> =>
    (await call<ReceivedLink[]>('take_links')).forEach(handle);
  void hear('links', () => void collect()).then(collect);
}
