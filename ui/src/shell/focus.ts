type Direction = 'up' | 'down' | 'left' | 'right';

const CONTROLS = 'button, a[href], input, select, textarea, summary, [role=menuitem]';
const AXES = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

export const topLayer = (): Element | undefined =>
  [...document.querySelectorAll('dialog[open], [role=dialog], [role=menu]')].at(-1);

function controls(): HTMLElement[] {
  const all = (topLayer() ?? document).querySelectorAll<HTMLElement>(CONTROLS);
  const isShown = (control: HTMLElement): boolean =>
    control.getClientRects().length > 0 && getComputedStyle(control).visibility === 'visible';
  return [...all].filter(
    (control) => !control.matches(':disabled, [data-disabled]') && isShown(control),
  );
}

const focused = (): HTMLElement | undefined =>
  controls().find((control) => control === document.activeElement);

/** What a screen is mostly there for. */
const mainControl = (): HTMLElement | undefined =>
  controls().find((control) => control.matches('.primary')) ?? controls()[0];

/** Marks the page as worked without a pointer, so that the focus shows wherever it is. */
export function showFocus(isShown: boolean): void {
  document.documentElement.toggleAttribute('data-tabbing', isShown);
}

export const isTabbing = (): boolean => document.documentElement.hasAttribute('data-tabbing');

/** Moves to the nearest control that way. Sideways on a slider or a list, it changes the value. */
export function moveFocus(direction: Direction): void {
  showFocus(true);
  const from = focused();
  const [dx, dy] = AXES[direction];
  if (!from) return mainControl()?.focus();
  if (dx !== 0 && adjust(from, dx)) return;
  const here = from.getBoundingClientRect();
  const cost = (control: HTMLElement): number => {
    const there = control.getBoundingClientRect();
    const gapX = Math.max(there.left - here.right, here.left - there.right, 0);
    const gapY = Math.max(there.top - here.bottom, here.top - there.bottom, 0);
    const ahead = {
      up: here.top - there.bottom,
      down: there.top - here.bottom,
      left: here.left - there.right,
      right: there.left - here.right,
    }[direction];
    return ahead < -2 ? Infinity : ahead + 3 * (dy === 0 ? gapY : gapX);
  };
  const ranked = controls().map((control) => ({ control, cost: cost(control) }));
  ranked
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)[0]
    ?.control.focus();
}

function adjust(control: HTMLElement, by: 1 | -1): boolean {
  if (control instanceof HTMLInputElement && control.type === 'range') control.stepUp(by);
  else if (control instanceof HTMLSelectElement) {
    control.selectedIndex = Math.min(Math.max(control.selectedIndex + by, 0), control.length - 1);
  } else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** What `activate` would press. */
export const activeControl = (): HTMLElement | undefined => focused() ?? mainControl();

export function activate(): void {
  const control = activeControl();
  // A menu's button opens on a key or a pointer, not on a bare click.
  if (control?.matches('[aria-haspopup=menu]')) pressKey(control, 'Enter');
  else control?.click();
}

/** Closes the dialog or menu on top, and says whether there was one. */
export function closeLayer(): boolean {
  const layer = topLayer();
  if (layer instanceof HTMLDialogElement) layer.dispatchEvent(new Event('cancel'));
  else if (layer) pressKey(layer, 'Escape');
  return Boolean(layer);
}

export function goBack(): void {
  if (!closeLayer()) history.back();
}

function pressKey(target: Element, key: string): void {
  target.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
}
