import type { Launch } from '../../bridge/generated/cohesion';
import type { BoardInfo } from '../../bridge/generated/community';

export const REPLAYED =
  'Every run here was replayed move by move, and its score is the one computed. That proves that it obeys the rules, not that a person played it. Plain copies and the planner’s own runs get no row, but a disguised one may.';

export const boardName = ({ name, occupied }: BoardInfo): string =>
  name ?? (occupied.length > 0 ? 'Custom board' : 'Empty board');

/** Timed play on a board, in the name of its scenario if it has one. */
export const gameOn = (
  { k, occupied, name, scenario }: Omit<BoardInfo, 'id'>,
  level: number,
  seed: number | null = null,
): Launch => ({
  type: 'board',
  setup: { k, occupied },
  level,
  seed,
  origin: scenario && name ? { type: 'published', record: scenario, name } : { type: 'plain' },
});
