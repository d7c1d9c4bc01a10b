// The page's end of the worker.
import { wrap, type Remote } from 'comlink';
import { asProblem } from '../problem';
import type { Rust } from './worker';

export const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

const rust = wrap<Rust>(worker);

/** It rejects only with a `Problem`. */
export const call = <T>(use: (rust: Remote<Rust>) => T): Promise<Awaited<T>> =>
  Promise.resolve(use(rust)).catch((thrown: unknown) =>
    Promise.reject(asProblem(typeof thrown === 'string' ? JSON.parse(thrown) : thrown)),
  );
