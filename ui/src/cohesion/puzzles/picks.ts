import type { PuzzleEffort, PuzzlePick } from '../../bridge/generated/cohesion';
import { counted } from '../../shell/format';
import { navigation, type Params } from '../../shell/navigation.svelte';

type Named = Exclude<PuzzlePick, { code: string }>['type'];

/** The page's settings are those of its link. */
export const paramsOf = (pick: PuzzlePick): Params =>
  pick.type === 'link' ? { puzzle: pick.code } : { mode: pick.type };

export const pickOf = ({ puzzle, mode = 'puzzles' }: Params): PuzzlePick =>
  puzzle ? { type: 'link', code: puzzle } : { type: mode as Named };

export const openPuzzles = (mode: Named): void => navigation.go('puzzle', { mode });

export function describeEffort({ slips, hints, isSolved, wasShown }: PuzzleEffort): string {
  if (!isSolved) return wasShown ? 'Solution shown' : 'Not solved yet';
  const help = hints > 0 ? `, with ${counted(hints, 'hint')}` : '';
  return `Solved ${slips > 0 ? `on try ${slips + 1}` : 'first try'}${help}`;
}

/** A mark for each thing that happened, which gives none of the moves away. */
export const effortMarks = ({ slips, hints, isSolved }: PuzzleEffort): string =>
  '🔻'.repeat(Math.min(slips, 10)) + '💡'.repeat(Math.min(hints, 10)) + (isSolved ? '🟩' : '⬛');
