import { call } from './call';
import { isNewerAim } from './cohesion';
import type { RoomListener } from './queue';
import { linkRoom, type RoomLink } from './room';
import type { CohesionView } from './types/CohesionView';
import type { LessonAttempt } from './types/LessonAttempt';
import type { Progress } from './types/Progress';
import type { TutorialEvent } from './types/TutorialEvent';
import type { TutorialInput } from './types/TutorialInput';
import type { ViewerEvent } from './types/ViewerEvent';
import type { ViewerInput } from './types/ViewerInput';
import type { ViewerView } from './types/ViewerView';
import type { Watch } from './types/Watch';

export const openInViewer = (watch: Watch): Promise<void> => call('viewer_open', { watch });

export const linkViewer = (
  listener: RoomListener<ViewerView, ViewerEvent>,
): RoomLink<ViewerInput> =>
  linkRoom(
    'viewer',
    listener,
    (previous, next) => previous.type === 'seek' && next.type === 'seek',
  );

export const linkTutorial = (
  listener: RoomListener<[CohesionView, LessonAttempt], TutorialEvent>,
): RoomLink<TutorialInput> =>
  linkRoom(
    'tutorial',
    listener,
    (previous, next) =>
      previous.type === 'table' && next.type === 'table' && isNewerAim(previous.input, next.input),
  );

export const loadProgress = (): Promise<Progress> => call('cohesion_progress');
