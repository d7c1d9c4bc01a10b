// What Rust asks of the page in order to be online. `community::browser` says what each is for.
import type { Favour, FavourOutcome, FavourReport } from '../../generated/community';
import { bodyOf, posting, Requests } from './requests';

/** Room for any identity or OAuth document. */
const SMALL = 256 * 1024;
const MEMORY = 'turnery.account';

/** A browser that is told to keep nothing throws even at the name. */
export function remembered(): string {
  try {
    return localStorage.getItem(MEMORY) ?? '';
  } catch {
    return '';
  }
}

async function outcomeOf(favour: Favour, requests: Requests): Promise<FavourOutcome> {
  switch (favour.type) {
    case 'fetch': {
      const init = favour.json === null ? {} : posting(favour.json);
      return { type: 'done', value: await bodyOf(await requests.fetch(favour.url, init)) };
    }
    case 'remember':
      localStorage.setItem(MEMORY, favour.memory);
      return { type: 'done', value: '' };
    case 'account':
      return (await import('./oauth')).take(favour.client, favour.step, requests);
  }
}

export async function doFavour(favour: Favour): Promise<FavourReport> {
  const requests = new Requests(favour.type === 'fetch' ? favour.limit : SMALL);
  const outcome = await outcomeOf(favour, requests).catch((thrown: unknown): FavourOutcome => ({
    type: 'failed',
    value: thrown instanceof Error ? thrown.message : String(thrown),
  }));
  return { outcome, failures: requests.failures };
}
