import { setTimeout as sleep } from 'node:timers/promises';
import { ECHO_MS } from '../../ui/src/shell/presses/echoes';
import { REACH } from '../../ui/src/shell/presses/pointer';
import { Key } from './webdriver';

const lookAfter = (time) => sleep(Math.max(time + ECHO_MS + 30 - performance.now(), 0));

/**
 * A person looks before pressing something new with the same key, or in the same place. Without
 * that pause the app takes the two for a double press. Presses within one call are not paced.
 */
export class Pace {
  #pointed;
  #typed;

  /** `at` may be unknown. Presses of one `control` follow each other at once. */
  async point(at, press, control) {
    const last = this.#pointed;
    const isFar =
      at && last?.at && Math.hypot(at[0] - last.at[0], at[1] - last.at[1]) > REACH.touch;
    if (last && !isFar && !(control && control === last.control)) await lookAfter(last.time);
    const answer = await press();
    this.#pointed = { at, control, time: performance.now() };
    return answer;
  }

  async type(keys, press) {
    if (keys.length === 0) return;
    const last = this.#typed;
    if (last && last.key === keys[0] && [Key.Enter, Key.Space, Key.Escape].includes(last.key)) {
      await lookAfter(last.time);
    }
    const answer = await press();
    this.#typed = { key: keys.at(-1), time: performance.now() };
    return answer;
  }
}
