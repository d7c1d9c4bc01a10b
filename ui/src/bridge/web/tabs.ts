// One tab has the library. Its worker holds a lock, which goes when the worker does.
import type { Problem } from '../generated/shell';

const NAME = 'turnery-library';
/** After a reload, the worker of the page before has yet to end. */
const CLAIM_WITHIN_MS = 1000;
const ANSWER_WITHIN_MS = 10_000;

type Message = 'letGo' | { refusal: Problem };

export const ELSEWHERE: Problem = {
  kind: 'library',
  message: 'Another tab has your library. Using it here pauses that one, and nothing is lost.',
};

const NO_ANSWER: Problem = {
  kind: 'library',
  message: 'The other tab does not answer. Switch to it or close it, then try again.',
};

/** Keeps the lock `until` then, or says that another has it. */
export const claimLibrary = (until: AbortSignal): Promise<boolean> =>
  new Promise((settle) => {
    const keep = (): Promise<unknown> => {
      settle(true);
      return new Promise((release) => until.addEventListener('abort', release));
    };
    const signal = AbortSignal.timeout(CLAIM_WITHIN_MS);
    navigator.locks.request(NAME, { signal }, keep).catch(() => settle(false));
  });

/** Calls `letGo` when another tab asks, and passes on its refusal. */
export function answerOtherTabs(letGo: () => Promise<void>): void {
  const tabs = new BroadcastChannel(NAME);
  const refuse = (refusal: Problem): void => tabs.postMessage({ refusal } satisfies Message);
  tabs.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data === 'letGo') letGo().then(() => tabs.close(), refuse);
  };
}

/** Resolves once no tab has the library. */
export async function askOtherTab(): Promise<void> {
  const [tabs, waiting] = [new BroadcastChannel(NAME), new AbortController()];
  const timer = setTimeout(() => waiting.abort(NO_ANSWER), ANSWER_WITHIN_MS);
  tabs.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data === 'letGo') return;
    const message = `The other tab has work that is not saved. ${data.refusal.message} Back it up there, then close that tab.`;
    waiting.abort({ ...data.refusal, message });
  };
  tabs.postMessage('letGo' satisfies Message);
  try {
    await navigator.locks.request(NAME, { signal: waiting.signal }, () => null);
  } catch (thrown) {
    throw waiting.signal.reason ?? thrown;
  } finally {
    clearTimeout(timer);
    tabs.close();
  }
}
