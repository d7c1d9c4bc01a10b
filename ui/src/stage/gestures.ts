import { isPointerEcho } from '../shell/presses/pointer';

/** CSS pixels from the stage's top left corner. */
export interface Point {
  x: number;
  y: number;
}

export interface GestureHandlers {
  /** A pointer has moved over or pressed the stage. Comes before any gesture that it makes. */
  pointerKind?(isTouch: boolean): void;
  /** A mouse or pen, with no button down. */
  hover?(at: Point): void;
  /** A click, or a short, still, completed tap of one finger. */
  tap?(at: Point): void;
  /** `from` is where the pointer was pressed. */
  dragStart?(from: Point): void;
  drag?(to: Point, by: Point): void;
  /** Also when the drag is cancelled, or becomes a pinch. */
  dragEnd?(): void;
  /** Above 1 is closer. */
  zoom?(factor: number): void;
}

export interface Contact extends Point {
  id: number;
  isTouch: boolean;
  time: number;
}

const MOUSE_SLOP = 5;
const TOUCH_SLOP = 8;
const LONGEST_TAP_MS = 350;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
const PIXELS_PER_WHEEL_LINE = 32;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Tells taps from drags, holds and pinches. */
export class Gestures {
  private readonly contacts = new Map<number, Contact>();
  /** The press that may yet be a tap. */
  private press: Contact | null = null;
  private isDragging = false;

  constructor(private readonly on: GestureHandlers) {}

  down(contact: Contact, canTap = true): void {
    this.on.pointerKind?.(contact.isTouch);
    this.press = this.contacts.size === 0 && canTap ? contact : null;
    this.contacts.set(contact.id, contact);
    this.endDrag();
  }

  move(contact: Contact): void {
    const before = this.contacts.get(contact.id);
    if (!before) {
      if (contact.isTouch || this.contacts.size > 0) return;
      this.on.pointerKind?.(false);
      this.on.hover?.(contact);
      return;
    }
    if (this.press && this.isStill(this.press, contact)) {
      // A finger moves the view at once. A mouse waits, so that a shaky click is still a click.
      if (!contact.isTouch) return;
    } else this.press = null;
    this.contacts.set(contact.id, contact);
    const other = [...this.contacts.values()].find(({ id }) => id !== contact.id);
    if (other) {
      this.on.zoom?.(Math.max(distance(contact, other), 1) / Math.max(distance(before, other), 1));
      return;
    }
    if (!this.isDragging) this.on.dragStart?.(before);
    this.isDragging = true;
    this.on.drag?.(contact, { x: contact.x - before.x, y: contact.y - before.y });
  }

  up(contact: Contact): void {
    const press = this.press?.id === contact.id ? this.press : null;
    this.cancel(contact);
    if (!press || !this.isStill(press, contact)) return;
    if (!contact.isTouch || contact.time - press.time <= LONGEST_TAP_MS) this.on.tap?.(press);
  }

  cancel(contact: Contact): void {
    if (!this.contacts.delete(contact.id)) return;
    this.press = null;
    this.endDrag();
  }

  private isStill(press: Contact, now: Contact): boolean {
    return distance(press, now) <= (now.isTouch ? TOUCH_SLOP : MOUSE_SLOP);
  }

  private endDrag(): void {
    if (this.isDragging) this.on.dragEnd?.();
    this.isDragging = false;
  }
}

/** Feeds an element's pointer and wheel events to `handlers`, and returns the way to stop. */
export function attachGestures(element: HTMLElement, handlers: GestureHandlers): () => void {
  const gestures = new Gestures(handlers);
  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  const contact = (event: PointerEvent): Contact => {
    const { left, top } = element.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top];
    return {
      x,
      y,
      id: event.pointerId,
      isTouch: event.pointerType === 'touch',
      time: event.timeStamp,
    };
  };
  const press = (event: PointerEvent): void => {
    // A finger is captured already.
    if (event.pointerType !== 'touch') element.setPointerCapture(event.pointerId);
    gestures.down(contact(event), event.button === 0 && !isPointerEcho(event));
  };
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_WHEEL_LINE);
    handlers.zoom?.(Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL));
  };
  element.addEventListener('pointerdown', press, options);
  element.addEventListener('pointermove', (event) => gestures.move(contact(event)), options);
  element.addEventListener('pointerup', (event) => gestures.up(contact(event)), options);
  element.addEventListener('pointercancel', (event) => gestures.cancel(contact(event)), options);
  element.addEventListener('wheel', wheel, options);
  element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  return () => stop.abort();
}
