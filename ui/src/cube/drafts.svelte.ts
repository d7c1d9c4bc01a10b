import { untrack } from 'svelte';
import { readDrafts, type CubeAlgorithm } from '../bridge/generated/cube';
import { prompts } from '../shell/prompts.svelte';
import { toasts } from '../shell/toasts.svelte';
import { box } from './algorithms/box.svelte';
import { draft } from './learn/draft.svelte';
import type { Session } from './session.svelte';

const isInBox = (algorithm: CubeAlgorithm | null): boolean =>
  algorithm?.alg === box.alg && algorithm.setup === box.setup;

/** Has the room keep the painted cube and the algorithm box, for as long as the page is open. */
export class Drafts {
  isLoaded = $state(false);

  constructor(private readonly session: Session) {
    this.load().catch(toasts.problem);

    $effect(() => {
      if (!this.isLoaded) return;
      const typed = { setup: box.setup, alg: box.alg };
      const drafts = { painting: draft.painting, typed, isTypedSaved: isInBox(box.saved) };
      untrack(() => session.send({ type: 'keep', drafts }));
    });

    $effect(() => {
      const { arriving } = box;
      if (!arriving || !this.isLoaded || !session.view) return;
      box.arriving = null;
      untrack(() => void this.receive({ ...arriving }));
    });
  }

  private async load(): Promise<void> {
    const { painting, typed, isTypedSaved } = await readDrafts();
    draft.painting = painting;
    Object.assign(box, typed, { saved: isTypedSaved ? typed : null });
    this.isLoaded = true;
  }

  private async receive(algorithm: CubeAlgorithm): Promise<void> {
    const isBlank = !(box.setup + box.alg).trim();
    const question = {
      title: 'Replace your algorithm?',
      message: 'The one that you typed is not saved.',
      accept: 'Replace',
      decline: 'Keep it',
    };
    const losesNothing = isBlank || isInBox(box.saved) || isInBox(algorithm);
    if (!losesNothing && !(await prompts.ask(question))) return;
    Object.assign(box, algorithm, { saved: algorithm });
    this.session.leaveLesson(() =>
      this.session.send({ type: 'load', algorithm, fromSolved: true }),
    );
  }
}
