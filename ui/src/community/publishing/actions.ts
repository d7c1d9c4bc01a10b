import CloudOff from '@lucide/svelte/icons/cloud-off';
import CloudUpload from '@lucide/svelte/icons/cloud-upload';
import Shapes from '@lucide/svelte/icons/shapes';
import Trophy from '@lucide/svelte/icons/trophy';
import type { Limit, ListedRun, ScenarioSummary } from '../../bridge/generated/cohesion';
import { boardOf, type GuestRun, type Publication } from '../../bridge/generated/community';
import type { Item, ItemId } from '../../bridge/generated/library';
import type { Action } from '../../shell/menu';
import { toasts } from '../../shell/toasts.svelte';
import { showScenario, showStandings } from '../places';
import { publishing, type PublishRequest } from './publishing.svelte';

export const unpublishAction = (publication: Publication, ondone?: () => void): Action => ({
  label: 'Unpublish',
  icon: CloudOff,
  run: () => publishing.ask({ type: 'withdraw', publication, ondone }),
});

export const withdrawAction = (post: GuestRun, ondone?: () => void): Action => ({
  label: 'Withdraw',
  icon: CloudOff,
  run: () => (publishing.withdrawing = { post, ondone }),
});

function publishActions(request: PublishRequest & { id: ItemId }): Action[] {
  const publication = publishing.of(request.id);
  const publish = { label: 'Publish', icon: CloudUpload, run: () => publishing.ask(request) };
  if (!publication) return [publish];
  const update = publication.renamed ? [{ ...publish, label: 'Update public name' }] : [];
  return [...update, unpublishAction(publication)];
}

const standingsAction = (kind: 'run' | 'scenario', id: ItemId, level: number): Action => ({
  label: 'Standings',
  icon: Trophy,
  run: () => boardOf(kind, id).then((setup) => showStandings({ setup, level }), toasts.problem),
});

export const scenarioActions = ({
  id,
  name,
  summary: { source },
}: Item<ScenarioSummary>): Action[] => [
  // A copy is someone else's work, and is published already.
  ...(source
    ? [{ label: 'Show original', icon: Shapes, run: () => showScenario(source.uri) }]
    : publishActions({ type: 'scenario', id, name })),
  standingsAction('scenario', id, 1),
];

type Finished = Pick<ListedRun, 'score' | 'origin' | 'counts' | 'startingLevel'> & {
  limit?: Limit | null;
};

export function runActions(id: ItemId, run: Finished): Action[] {
  const { score, origin, counts, startingLevel, limit } = run;
  if (limit) return [];
  const standings = standingsAction('run', id, startingLevel);
  if (origin.type === 'daily') standings.run = () => showStandings({ daily: origin.date });
  const withdraw = publishing
    .postsOf(id)
    .slice(0, 1)
    .map((post) => withdrawAction(post));
  return counts
    ? [...publishActions({ type: 'run', id, score, origin }), ...withdraw, standings]
    : [standings];
}
