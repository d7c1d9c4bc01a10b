import { launchGame, type Launch, type Loss } from '../bridge/generated/cohesion';
import { asProblem } from '../bridge/problem';
import { navigation } from '../shell/navigation.svelte';
import { prompts, type Prompt } from '../shell/prompts.svelte';

const RUN = 'The run in progress will be lost. You can first choose Save game in its Game menu.';
const BOARD =
  'Your free-play board has not been saved, and will be lost. You can first choose Save scenario in free play.';

const QUESTIONS: Record<Loss, Prompt> = {
  run: { title: 'Leave this run?', message: RUN, accept: 'Leave run', decline: 'Keep it' },
  board: {
    title: 'Replace your board?',
    message: BOARD,
    accept: 'Replace board',
    decline: 'Keep it',
  },
  runAndBoard: {
    title: 'Leave this run and replace your board?',
    message: `${RUN} ${BOARD}`,
    accept: 'Replace both',
    decline: 'Keep them',
  },
};

export const STANDARD = { type: 'timed', k: 4, level: 1, seed: null, practice: false } as const;
export const PRACTICE = { ...STANDARD, practice: true };

/** Puts a game on the table and shows it, asking first if any work would be lost. */
export async function launch(game: Launch): Promise<boolean> {
  try {
    const launched = await launchGame(game, false);
    if (launched !== 'opened') {
      if (!(await prompts.ask(QUESTIONS[launched.askFirst]))) return false;
      await launchGame(game, true);
    }
    navigation.go('cohesion', { view: 'game' });
    return true;
  } catch (thrown) {
    const { message } = asProblem(thrown);
    await prompts.ask({ title: 'Game not opened', message, accept: 'Go back', decline: null });
    return false;
  }
}
