import { openCode } from '../bridge/generated/bookcase';
import type { Link, Problem } from '../bridge/generated/shell';
import { onNotice } from '../bridge/notices';
import { launch } from '../cohesion/launch';
import { openAlgorithm } from '../cube/algorithms/box.svelte';
import { showPlayer, showRun, showScenario, showStandings } from '../community/places';
import { navigation } from './navigation.svelte';
import { overlays } from './overlays.svelte';
import { prompts } from './prompts.svelte';
import { toasts } from './toasts.svelte';

const UNNOTICED_MS = 500;

/** A dialog is about what is behind it, so that must not change until it is closed. */
async function makeWay(): Promise<void> {
  const explain = (): void => toasts.say('A link will open when you have finished here.');
  const timer = setTimeout(explain, UNNOTICED_MS);
  await overlays.clear();
  clearTimeout(timer);
}

async function open(received: { Ok: Link } | { Err: Problem }): Promise<unknown> {
  await makeWay();
  if ('Err' in received) {
    const { message } = received.Err;
    return prompts.ask({ title: 'Link not opened', message, accept: 'Go back', decline: null });
  }
  const link = received.Ok;
  switch (link.page) {
    case 'cohesion':
      return link.launch ? launch(link.launch) : navigation.go('cohesion');
    case 'cube':
      return link.algorithm ? openAlgorithm(link.algorithm) : navigation.go('cube');
    case 'bookcase':
      if (link.code) await openCode(link.code);
      return navigation.go('bookcase');
    case 'library':
      return navigation.go('library', { tab: link.tab });
    case 'leaderboards':
      return showStandings(link.query);
    case 'scenarios':
      return navigation.go('scenarios');
    case 'scenario':
      return showScenario(link.uri);
    case 'player':
      return showPlayer(link.did);
    case 'run':
      return showRun(link.id);
  }
}

/** Opens each `turnery://` link as it arrives, one at a time. */
export function followLinks(): void {
  let previous: Promise<unknown> = Promise.resolve();
  onNotice('link', (link) => (previous = previous.finally(() => open(link))));
}
