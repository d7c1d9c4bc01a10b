import { openCode } from '../bridge/generated/bookcase';
import { readLink, type Link, type Problem } from '../bridge/generated/shell';
import { onNotice } from '../bridge/notices';
import { launch } from '../cohesion/launch';
import { paramsOf } from '../cohesion/puzzles/picks';
import { openAlgorithm } from '../cube/algorithms/box.svelte';
import { standingsOf } from '../community/places';
import { navigation, placeInHistory, type Place } from './navigation.svelte';
import { overlays } from './overlays.svelte';
import { prompts } from './prompts.svelte';
import { toasts } from './toasts.svelte';

type Received = { Ok: Link } | { Err: Problem };

const UNNOTICED_MS = 500;

/** A dialog is about what is behind it, so that must not change until it is closed. */
async function makeWay(): Promise<void> {
  const explain = (): void => toasts.say('A link will open when you have finished here.');
  const timer = setTimeout(explain, UNNOTICED_MS);
  await overlays.clear();
  clearTimeout(timer);
}

/** The page that a link is about. */
function placeOf(link: Link): Place {
  switch (link.page) {
    case 'puzzle':
      return ['puzzle', paramsOf(link.pick)];
    case 'challenge':
      return ['challenge', { code: link.code }];
    case 'cube':
      return ['cube', link.tab ? { tab: link.tab } : {}];
    case 'library':
      return ['library', { tab: link.tab }];
    case 'leaderboards':
      return standingsOf(link.query);
    case 'scenario':
      return ['scenarios', { uri: link.uri }];
    case 'player':
      return ['player', { did: link.did }];
    case 'run':
      return ['run', { id: link.id }];
    case 'watch':
      return ['run', { id: link.id, onward: 'watch' }];
    case 'play':
      return ['leaderboards', { board: JSON.stringify(link.query), onward: 'play' }];
    default:
      return [link.page];
  }
}

async function open(received: Received): Promise<unknown> {
  await makeWay();
  if ('Err' in received) {
    const { message } = received.Err;
    return prompts.ask({ title: 'Link not opened', message, accept: 'Go back', decline: null });
  }
  const link = received.Ok;
  if (link.page === 'cohesion' && link.launch) return launch(link.launch);
  if (link.page === 'cube' && link.algorithm) return openAlgorithm(link.algorithm);
  if (link.page === 'bookcase' && link.code) await openCode(link.code);
  return navigation.go(...placeOf(link));
}

/** A browser's address is a link only once. After that its step of the history knows its page. */
async function readAddress(): Promise<Received | null> {
  if (placeInHistory() || !/^#\/./.test(location.hash)) return null;
  return readLink(location.href).then(
    (Ok) => ({ Ok }),
    (Err: Problem) => ({ Err }),
  );
}

const placeFor = (link: Received | null): Place | null =>
  link && 'Ok' in link ? placeOf(link.Ok) : null;

/** Chooses the first page, and gives the link that the browser came by. */
export async function arrive(left: string): Promise<Received | null> {
  const link = await readAddress();
  navigation.restore(placeInHistory() ?? placeFor(link), left);
  return link;
}

/** Opens each link as it arrives, one at a time. */
export function followLinks(first: Received | null): void {
  let previous: Promise<unknown> = Promise.resolve();
  const follow = (link: Received): unknown => (previous = previous.finally(() => open(link)));
  if (first) follow(first);
  onNotice('link', follow);
  window.addEventListener('popstate', async () => {
    if (placeInHistory()) return;
    const link = await readAddress();
    // Its page takes the step that the browser has made, unless a dialog has to be closed first.
    const place = overlays.isOpen ? null : placeFor(link);
    navigation.adopt(...(place ?? [navigation.page, navigation.params]));
    if (link) follow(link);
  });
}
