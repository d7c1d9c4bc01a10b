import CloudOff from '@lucide/svelte/icons/cloud-off';
import CloudUpload from '@lucide/svelte/icons/cloud-upload';
import Trophy from '@lucide/svelte/icons/trophy';
import { boardOf } from '../../bridge/community';
import type { ItemId } from '../../bridge/types/ItemId';
import type { Publication } from '../../bridge/types/Publication';
import type { RunSummary } from '../../bridge/types/RunSummary';
import type { Action } from '../../shell/menu';
import { toasts } from '../../shell/toasts.svelte';
import { showStandings } from '../places';
import { publishing, type PublishRequest } from './publishing.svelte';

export const unpublishAction = (publication: Publication): Action => ({
  label: 'Unpublish',
  icon: CloudOff,
  run: () => publishing.ask({ type: 'withdraw', publication }),
});

function publishAction(request: PublishRequest & { id: ItemId }): Action {
  const publication = publishing.of(request.id);
  if (publication) return unpublishAction(publication);
  return { label: 'Publish', icon: CloudUpload, run: () => publishing.ask(request) };
}

const standingsAction = (kind: 'run' | 'scenario', id: ItemId, level: number): Action => ({
  label: 'Standings',
  icon: Trophy,
  run: () => boardOf(kind, id).then((setup) => showStandings({ setup, level }), toasts.problem),
});

export const scenarioActions = (id: ItemId, name: string): Action[] => [
  publishAction({ type: 'scenario', id, name }),
  standingsAction('scenario', id, 1),
];

type Finished = Pick<RunSummary, 'score' | 'origin' | 'assisted' | 'startingLevel'>;

export function runActions(id: ItemId, run: Finished): Action[] {
  const { score, origin, assisted, startingLevel } = run;
  const standings = standingsAction('run', id, startingLevel);
  if (origin.type === 'daily') standings.run = () => showStandings({ daily: origin.date });
  // An imported run may be someone else's.
  return assisted || origin.type === 'imported'
    ? [standings]
    : [publishAction({ type: 'run', id, score, origin }), standings];
}
