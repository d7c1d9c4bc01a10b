import { call, hear } from './call';
import type { Link } from './types/Link';
import type { Preferences } from './types/Preferences';
import type { Problem } from './types/Problem';
import type { Startup } from './types/Startup';

export const startup = (): Promise<Startup> => call('startup');

export const setPreferences = (preferences: Preferences): Promise<void> =>
  call('set_preferences', { preferences });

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
