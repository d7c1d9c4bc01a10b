// What Rust asks of the page in order to be online. `community::browser` says what each is for.
import type { Errand, ErrandOutcome, ErrandReport } from '../../generated/community';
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

async function outcomeOf(errand: Errand, requests: Requests): Promise<ErrandOutcome> {
  switch (errand.type) {
    case 'fetch': {
      const init = errand.json === null ? {} : posting(errand.json);
      return { type: 'done', value: await bodyOf(await requests.fetch(errand.url, init)) };
    }
    case 'remember':
      localStorage.setItem(MEMORY, errand.memory);
      return { type: 'done', value: '' };
    case 'account':
      return (await import('./oauth')).take(errand.client, errand.step, requests);
  }
}

export async function runErrand(errand: Errand): Promise<ErrandReport> {
  const requests = new Requests(errand.type === 'fetch' ? errand.limit : SMALL);
  const outcome = await outcomeOf(errand, requests).catch((thrown: unknown): ErrandOutcome => ({
    type: 'failed',
    value: thrown instanceof Error ? thrown.message : String(thrown),
  }));
  return { outcome, failures: requests.failures };
}
