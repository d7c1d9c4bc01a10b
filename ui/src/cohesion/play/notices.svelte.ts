import type { CohesionEvent } from '../../bridge/generated/cohesion';
import { capitalised, formatNumber } from '../../shell/format';
import type { Point } from '../../stage/gestures';
import type { BoardScene } from '../board/scene';

export interface Notice {
  tone: 'good' | 'bad' | 'plain';
  headline: string;
  details: string[];
  /** Points that rise from the board. */
  rising?: Point & { text: string };
}

const SHOWN_MS = 2200;
const CLEARS = ['Face cleared', 'Two faces at once', 'Three faces at once', 'Four faces at once'];

/** What has just happened on the board, in words. */
export class Notices {
  latest = $state.raw<Notice | null>(null);
  private timer = 0;

  tell(event: CohesionEvent, scene: BoardScene): void {
    if (event.type === 'placed') this.placed(event, scene);
    if (event.type === 'struck') {
      this.show({
        tone: 'bad',
        headline: `Strike ${event.strikes}`,
        details: ['Time ran out while blocked'],
      });
    }
    if (event.type === 'refused')
      this.show({ tone: 'plain', headline: capitalised(event.message), details: [] });
    if (event.type === 'hint') {
      const advice = event.take ? `Use the ${event.take} here` : 'Place it here';
      this.show({ tone: 'plain', headline: 'Hint', details: [advice] });
    }
  }

  private placed(
    event: Extract<CohesionEvent, { type: 'placed' }>,
    { lens, solid }: BoardScene,
  ): void {
    const headline = CLEARS[event.cleared.length - 1];
    if (!headline) return void (this.latest?.tone === 'plain' && this.clear());
    const text = `+${formatNumber(event.points)}`;
    const details = [
      event.points > 0 && text,
      event.reward && `${capitalised(event.reward)} saved`,
      event.levelReached && `Level ${event.levelReached}!`,
    ].filter((detail) => typeof detail === 'string');
    const from = lens.project(solid.middle(event.cells).multiplyScalar(0.85));
    this.show({
      tone: 'good',
      headline,
      details,
      rising: event.points ? { ...from, text } : undefined,
    });
  }

  clear(): void {
    this.latest = null;
  }

  private show(notice: Notice): void {
    this.latest = notice;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.clear(), SHOWN_MS);
  }
}
