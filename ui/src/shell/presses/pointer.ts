import { ECHO_MS, Echoes } from './echoes';
import { isSameTarget, swallow, targetOf, type Target } from './target';

/** How far the second half of a double press strays from the first, in CSS pixels. */
export const REACH = { mouse: 16, touch: 48 };

/** Two rings of eight points, close enough together that no control fits between them. */
const AROUND = [0.5, 1].flatMap((radius) =>
  Array.from({ length: 8 }, (_, eighth) => ({
    dx: radius * Math.cos((eighth * Math.PI) / 4),
    dy: radius * Math.sin((eighth * Math.PI) / 4),
  })),
);

const boxOf = ({ element }: Target): DOMRect =>
  element instanceof Element ? element.getBoundingClientRect() : new DOMRect();

/** Where a pointer came down, and what was under and around it at that moment. */
class Landing {
  readonly target: Target;
  readonly x: number;
  readonly y: number;
  private readonly reach: number;
  private readonly neighbours: { target: Target; box: DOMRect }[];

  constructor({ target, clientX: x, clientY: y, pointerType }: PointerEvent) {
    const reach = pointerType === 'mouse' ? REACH.mouse : REACH.touch;
    [this.target, this.x, this.y, this.reach] = [targetOf(target), x, y, reach];
    const hits = AROUND.map(({ dx, dy }) =>
      document.elementFromPoint(x + dx * reach, y + dy * reach),
    );
    this.neighbours = [...new Set(hits)]
      .map(targetOf)
      .map((target) => ({ target, box: boxOf(target) }));
  }

  isNear({ x, y }: { x: number; y: number }): boolean {
    return Math.hypot(x - this.x, y - this.y) <= this.reach;
  }

  /** Whether `target` is what was pressed, or was in plain sight beside it and has not moved. */
  offered(target: Target): boolean {
    if (isSameTarget(target, this.target)) return true;
    const then = this.neighbours.find((other) => isSameTarget(other.target, target))?.box;
    const now = boxOf(target);
    if (!then || then.x !== now.x || then.y !== now.y) return false;
    const liesBeneath =
      this.x >= now.left && this.x < now.right && this.y >= now.top && this.y < now.bottom;
    return !liesBeneath || boxOf(this.target).width > 0;
  }
}

const echoed = new WeakSet<PointerEvent>();

/** The stage is still sent an echo, since one may go on to be a drag. It must not be a tap. */
export const isPointerEcho = (event: PointerEvent): boolean => echoed.has(event);

/** Keeps a double click or tap from pressing whatever has appeared under its first half. */
export function guardPointer(): void {
  const echoes = new Echoes<Landing>(
    (first, second) => first.isNear(second) && !first.offered(second.target),
  );
  const swallowed = new Set<number>();
  let latest: { landing: Landing; id: number; isSwallowed: boolean } | null = null;
  let heardAt = 0;

  function down(event: PointerEvent): void {
    heardAt = event.timeStamp;
    const landing = new Landing(event);
    const isEcho = echoes.down(landing, event.timeStamp);
    const isOnStage = event.target instanceof Element && event.target.closest('.stage') !== null;
    latest = { landing, id: event.pointerId, isSwallowed: isEcho && !isOnStage };
    if (isEcho) echoed.add(event);
    if (!latest.isSwallowed) return void swallowed.delete(event.pointerId);
    swallowed.add(event.pointerId);
    swallow(event);
  }

  function up(event: PointerEvent): void {
    heardAt = event.timeStamp;
    const hasTravelled = latest?.id === event.pointerId && !latest.landing.isNear(event);
    if (hasTravelled || event.type === 'pointercancel') echoes.forget();
    else echoes.up(event.timeStamp);
    if (swallowed.delete(event.pointerId)) swallow(event);
  }

  /** A tap's click goes to whatever is under the finger as it lifts, even after a single tap. */
  function click(event: MouseEvent): void {
    // Keys and screen readers click too.
    const isFromPointer = event.detail > 0 && event.timeStamp - heardAt < ECHO_MS;
    if (!latest || !isFromPointer) return;
    if (latest.isSwallowed || !latest.landing.offered(targetOf(event.target))) swallow(event);
  }

  window.addEventListener('pointerdown', down, true);
  window.addEventListener('pointerup', up, true);
  window.addEventListener('pointercancel', up, true);
  window.addEventListener('mousedown', click, true);
  window.addEventListener('click', click, true);
  window.addEventListener('wheel', () => echoes.forget(), { capture: true, passive: true });
}
