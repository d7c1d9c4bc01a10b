import { invoke, type InvokeArgs } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import type { Problem } from './types/Problem';

/** Whatever was thrown, as a problem that can be shown. */
export function asProblem(thrown: unknown): Problem {
  const isProblem = typeof thrown === 'object' && thrown && 'kind' in thrown && 'message' in thrown;
  return isProblem ? (thrown as Problem) : { kind: 'internal', message: String(thrown) };
}

/** Calls a command. It rejects only with a `Problem`. */
export function call<T>(command: string, args?: InvokeArgs): Promise<T> {
  return invoke<T>(command, args).catch((thrown: unknown) => Promise.reject(asProblem(thrown)));
}

/** Listens for an event from Rust. Resolves, once it is listening, to the way to stop. */
export function hear<T>(name: string, handle: (payload: T) => void): Promise<() => void> {
  return listen<T>(name, (event) => handle(event.payload));
}
