import { listPublications, resumePublishing } from '../../bridge/community';
import type { ItemId } from '../../bridge/types/ItemId';
import type { Origin } from '../../bridge/types/Origin';
import type { Publication } from '../../bridge/types/Publication';
import type { Publishing } from '../../bridge/types/Publishing';
import { toasts } from '../../shell/toasts.svelte';

/** What the player is being asked to confirm. */
export type PublishRequest =
  | { type: 'scenario'; id: ItemId; name: string }
  | { type: 'run'; id: ItemId; score: number; origin: Origin }
  | { type: 'withdraw'; publication: Publication; ondone?: () => void };

const DONE: Record<Publishing['type'], string> = {
  scenario: 'Published the scenario.',
  run: 'Published the run.',
  withdraw: 'Unpublished.',
};

class PublishingState {
  /** What the signed-in account has published. */
  all = $state.raw<Publication[]>([]);
  asked = $state.raw<PublishRequest | null>(null);

  of(id: ItemId): Publication | undefined {
    return this.all.find(({ item }) => item === id);
  }

  ask(request: PublishRequest): void {
    this.asked = request;
  }

  /** A library that cannot be read has its own banner. */
  async reload(): Promise<void> {
    this.all = await listPublications().catch(() => []);
  }

  async finished(what: Publishing): Promise<void> {
    await this.reload();
    if (what.type === 'withdraw' && this.asked?.type === 'withdraw') this.asked.ondone?.();
    this.asked = null;
    toasts.say(DONE[what.type]);
  }

  resume(): void {
    resumePublishing().then((what) => (what ? this.finished(what) : this.reload()), toasts.problem);
  }
}

export const publishing = new PublishingState();
