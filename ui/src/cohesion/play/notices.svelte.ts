import type { CohesionEvent } from '../../bridge/generated/cohesion';
import { device } from '../../shell/device.svelte';
import { capitalised, formatNumber } from '../../shell/format';
import type { Point } from '../../stage/gestures';
import type { BoardScene } from '../board/scene';

export interface Notice {
  tone: 'good' | 'bad' | 'plain';
  headline: string;
  details: readonly string[];
  /** Points that rise from the board: from its middle, in its shorter side, as it may be resized. */
  rising?: Point & { text: string; faces: number };
}

const SHOWN_MS = 2200;
const CLEARS = ['Face cleared', 'Two faces at once', 'Three faces at once', 'Four faces at once'];

/** One buzz for each face, where the device can. */
export function buzz(faces: number): void {
  if (faces === 0 || device.reducesMotion || !('vibrate' in navigator)) return;
  navigator.vibrate(Array.from({ length: 2 * faces - 1 }, (_, at) => (at % 2 ? 40 : 15 + 10 * at)));
}

/** What has just happened on the board, in words. */
export class Notices {
  latest = $state.raw<Notice | null>(null);
  private timer = 0;

  tell(event: CohesionEvent, scene: BoardScene): void {
    if (event.type === 'tiles') this.clear();
    if (event.type === 'placed') this.placed(event, scene);
    if (event.type === 'struck') {
      this.show({
        tone: 'bad',
        headline: `Strike ${event.strikes}`,
        details: ['Time ran out on a blocked piece'],
      });
    }
    if (event.type === 'refused') {
      this.show({ tone: 'plain', headline: capitalised(event.message), details: [] });
    }
    if (event.type === 'hint') {
      const headline = event.take ? `Use the ${event.take} here` : 'Place it here';
      this.show({ tone: 'plain', headline, details: [event.why] });
      // It stays for as long as its outline does.
      clearTimeout(this.timer);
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
    const { x, y } = lens.project(solid.middle(event.cells).multiplyScalar(0.85));
    const side = 2 * Math.min(lens.middle.x, lens.middle.y);
    const from = { x: (x - lens.middle.x) / side, y: (y - lens.middle.y) / side };
    this.show({
      tone: 'good',
      headline,
      details,
      rising: event.points ? { ...from, text, faces: event.cleared.length } : undefined,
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
