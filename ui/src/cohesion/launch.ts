import { asProblem } from '../bridge/call';
import { launchGame } from '../bridge/cohesion';
import type { Launch } from '../bridge/types/Launch';
import { navigation } from '../shell/navigation.svelte';
import { prompts } from '../shell/prompts.svelte';

const confirmLoss = (): Promise<boolean> =>
  prompts.ask({
    title: 'Leave this run?',
    message: 'The run in progress will be lost. To keep it, go back and choose Save game.',
    accept: 'Leave run',
    decline: 'Keep it',
  });

/** Puts a game on the table and shows it, asking first if a run would be lost. */
export async function launch(game: Launch): Promise<boolean> {
  try {
    if ((await launchGame(game, false)) === 'askFirst') {
      if (!(await confirmLoss())) return false;
      await launchGame(game, true);
    }
    navigation.go('cohesion');
    return true;
  } catch (thrown) {
    const { message } = asProblem(thrown);
    await prompts.ask({ title: 'Game not opened', message, accept: 'Go back', decline: null });
    return false;
  }
}
