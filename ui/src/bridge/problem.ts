import type { Problem } from './generated/shell';

/** Whatever was thrown, as a problem that can be shown. */
export function asProblem(thrown: unknown): Problem {
  const isProblem = typeof thrown === 'object' && thrown && 'kind' in thrown && 'message' in thrown;
  return isProblem ? (thrown as Problem) : { kind: 'internal', message: String(thrown) };
}
