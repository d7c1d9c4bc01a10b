const CONTROLS =
  'button, a[href], input, select, textarea, summary, [role=menuitem], [role=application]';

/**
 * What a press is for. An element that stays but comes to do something else, as a Start button
 * that turns into Cancel, says so with a new `data-meaning` on itself or around it.
 */
export interface Target {
  element: EventTarget | null;
  meaning?: string;
}

export function targetOf(hit: EventTarget | null): Target {
  if (!(hit instanceof Element)) return { element: hit };
  const element = hit.closest(CONTROLS) ?? hit.closest('label')?.control ?? hit;
  return { element, meaning: element.closest<HTMLElement>('[data-meaning]')?.dataset.meaning };
}

export const isSameTarget = (a: Target, b: Target): boolean =>
  a.element === b.element && a.meaning === b.meaning;

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
