// The transport to the native shell. Nothing else knows how Rust is reached.
import { onBackButtonPress } from '@tauri-apps/api/app';
import { Channel, invoke, type InvokeArgs } from '@tauri-apps/api/core';
import type { FileId, FileKind, Notice, Startup } from './generated/shell';
import { asProblem } from './problem';

/** It rejects only with a `Problem`. */
const call = <T>(command: string, args: InvokeArgs): Promise<T> =>
  invoke<T>(command, args).catch((thrown: unknown) => Promise.reject(asProblem(thrown)));

/** Fails if another Turnery has the data folder. */
export const connect = (hear: (notice: Notice) => void): Promise<Startup> =>
  call('connect', { notices: new Channel(hear) });

/** Only the generated client calls this, with the table's names and types. */
export const request = <Reply>(name: string, args: object): Promise<Reply> =>
  call('request', { request: { [name]: args } });

/** Asks for a file to read. Null if the player cancels. */
export const openFile = (kind: FileKind): Promise<FileId | null> => call('open_file', { kind });

/** Asks where to save a file that a request has made. False if the player cancels. */
export const saveFile = (file: FileId): Promise<boolean> => call('save_file', { file });

/** Unless `anyway`, it fails with the reason if anything cannot be saved. */
export const quit = (options: { anyway: boolean }): Promise<void> => call('quit', options);

/** Takes the Back button from Android. Returns the way to give it back. */
export function takeBackButton(handle: () => void): () => void {
  const listening = onBackButtonPress(handle);
  return () => void listening.then((listener) => listener.unregister());
}
