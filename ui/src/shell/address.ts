import type { Params } from './navigation.svelte';
import type { PageId } from './pages';

const withQuery = (page: string, query: Record<string, string>): string =>
  [page, String(new URLSearchParams(query))].filter(Boolean).join('?');

/** The `X` of the link, `turnery://X` or `#/X`, that comes nearest to a page as it is shown. */
export function addressOf(page: PageId, params: Params): string {
  const { tab, board, uri, did, id, address } = params;
  switch (page) {
    case 'puzzle':
      return withQuery('cohesion', params as Record<string, string>);
    case 'challenge':
      return `cohesion?run=${params.code}`;
    case 'cube':
    case 'library':
      return withQuery(page, tab ? { tab } : {});
    case 'leaderboards':
      return withQuery(page, JSON.parse(board ?? '{}') as Record<string, string>);
    case 'scenarios':
      return uri ? withQuery('scenario', { uri }) : page;
    case 'player':
      return `player/${did}`;
    case 'run':
      return `run/${id}`;
    case 'viewer':
      return address ?? 'library?tab=runs';
    default:
      return page;
  }
}
