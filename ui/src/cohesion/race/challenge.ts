import { linkToRun, type Watch } from '../../bridge/generated/cohesion';
import { copyLink } from '../../community/sharing';

/** Copies a link that holds the whole run. Call it straight from a press. */
export const challengeFriend = (run: Watch): void => copyLink(linkToRun(run));
