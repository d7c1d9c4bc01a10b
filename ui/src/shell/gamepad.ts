import { activate, activeControl, goBack, moveFocus, showFocus, topLayer } from './focus';
import { Echoes } from './presses/echoes';
import { isSameTarget, targetOf, type Target } from './presses/target';

/** The standard layout's buttons, in order. */
const BUTTONS = [
  ...['a', 'b', 'x', 'y', 'leftBumper', 'rightBumper', 'leftTrigger', 'rightTrigger'],
  ...['select', 'start', 'leftStick', 'rightStick', 'up', 'down', 'left', 'right'],
] as const;

export type PadButton = (typeof BUTTONS)[number];

export interface PadControls {
  press(button: PadButton): void;
  /** There is no pause screen to reach the menus by, so Start goes to them and back. */
  lendsOnStart?: boolean;
  /** Each axis from −1 to 1, with y down, held for this long. */
  sticks?(left: [number, number], right: [number, number], seconds: number): void;
}

const DIRECTIONS: readonly PadButton[] = ['up', 'down', 'left', 'right'];
const REPEAT = { afterMs: 320, everyMs: 110 };
const DEAD_ZONE = 0.18;

const menus: PadControls = {
  press(button) {
    if (button === 'a' || button === 'start') activate();
    else if (button === 'b') goBack();
    else if (button === 'up' || button === 'down' || button === 'left' || button === 'right')
      moveFocus(button);
  },
};

interface Press {
  button: PadButton;
  controls: PadControls;
  target: Target;
}

/** A and B do what the screen offers. The other buttons mean the same throughout. */
const isDisplaced = (first: Press, second: Press): boolean =>
  first.button === second.button &&
  ['a', 'b'].includes(first.button) &&
  (first.controls !== second.controls || !isSameTarget(first.target, second.target));

/** Browsers give no gamepad events, so it is polled, but only while one is connected. */
class GamepadInput {
  private controls = menus;
  /** For each held button, when it next repeats. */
  private readonly held = new Map<PadButton, number>();
  private readonly echoes = new Echoes(isDisplaced);
  private isLent = false;
  private frame = 0;
  private polledAt = 0;

  start(): void {
    window.addEventListener('gamepadconnected', () => this.frame || this.poll());
  }

  /** Takes the gamepad from the menus. Returns the way to give it back. */
  claim(controls: PadControls): () => void {
    [this.controls, this.isLent] = [controls, false];
    return () => void (this.controls === controls && (this.controls = menus));
  }

  private press(button: PadButton, time: number): void {
    const controls = this.isLent ? menus : this.controls;
    const pressed = button === 'a' && controls === menus ? activeControl() : topLayer();
    if (this.echoes.down({ button, controls, target: targetOf(pressed ?? null) }, time)) return;
    if (button === 'start' && this.controls.lendsOnStart) {
      this.isLent = !this.isLent;
      if (this.isLent) moveFocus('up');
      else showFocus(false);
    } else controls.press(button);
  }

  private poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = performance.now();
    this.frame = pads.length > 0 ? requestAnimationFrame(() => this.poll()) : 0;
    BUTTONS.forEach((button, index) => {
      if (!pads.some((pad) => pad.buttons[index]?.pressed)) {
        if (this.held.delete(button)) this.echoes.up(now);
        return;
      }
      const due = this.held.get(button);
      if (due !== undefined && (now < due || !DIRECTIONS.includes(button))) return;
      this.held.set(button, now + (due === undefined ? REPEAT.afterMs : REPEAT.everyMs));
      this.press(button, now);
    });
    const axis = (index: number): number => {
      const tilt = pads.reduce((sum, pad) => sum + (pad.axes[index] ?? 0), 0);
      return (Math.sign(tilt) * Math.max(Math.abs(tilt) - DEAD_ZONE, 0)) / (1 - DEAD_ZONE);
    };
    const seconds = Math.min(now - this.polledAt, 100) / 1000;
    this.controls.sticks?.([axis(0), axis(1)], [axis(2), axis(3)], seconds);
    this.polledAt = now;
  }
}

export const gamepad = new GamepadInput();
