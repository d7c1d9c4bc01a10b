import type { Origin } from '../../bridge/generated/cohesion';
import {
  announce,
  listGuestRuns,
  listPublications,
  resumePublishing,
  type GuestRun,
  type Publication,
  type Publishing,
} from '../../bridge/generated/community';
import type { ItemId } from '../../bridge/generated/library';
import { toasts } from '../../shell/toasts.svelte';
import { showRun } from '../places';
import { currentServer } from '../server';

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
  /** What has been posted as a guest, with a key that this library has. */
  guestRuns = $state.raw<GuestRun[]>([]);
  /** The post that the player is being asked about withdrawing. */
  withdrawing = $state.raw<{ post: GuestRun; ondone?: () => void } | null>(null);
  asked = $state.raw<PublishRequest | null>(null);

  of(id: ItemId): Publication | undefined {
    return this.all.find(({ item }) => item === id);
  }

  postsOf(id: ItemId): GuestRun[] {
    return this.guestRuns.filter(({ item }) => item === id);
  }

  ask(request: PublishRequest): void {
    this.asked = request;
  }

  /** A library that cannot be read has its own banner. */
  async reload(): Promise<void> {
    [this.all, this.guestRuns] = await Promise.all([
      listPublications().catch(() => []),
      listGuestRuns().catch(() => []),
    ]);
  }

  /** Nothing waits for this: the work is in the account already. */
  announce(): void {
    announce().then(() => this.reload(), toasts.problem);
  }

  async finished(what: Publishing): Promise<void> {
    await this.reload();
    if (what.type === 'withdraw' && this.asked?.type === 'withdraw') this.asked.ondone?.();
    this.asked = null;
    this.announce();
    // Its page says whether it got a row, and if not, why.
    const work = what.type === 'run' && (await currentServer()) && this.of(what.id)?.work;
    const see = work && work.kind === 'run' && { label: 'See it', run: () => showRun(work.id) };
    toasts.say(DONE[what.type], see || undefined);
  }

  resume(): void {
    resumePublishing().then((what) => (what ? this.finished(what) : this.reload()), toasts.problem);
  }
}

export const publishing = new PublishingState();
