import { on } from 'svelte/events';
import { launchGame } from '../../bridge/generated/cohesion';
import type {
  CohesionEvent,
  CohesionInput,
  CohesionStatus,
  CohesionView,
  Ghost,
  PuzzleInput,
  SurfacePoint,
  TimedStatus,
  TutorialInput,
} from '../../bridge/generated/cohesion';
import type { RoomLink } from '../../bridge/lane';
import type { RoomListener } from '../../bridge/queue';
import { overlays } from '../../shell/overlays.svelte';
import { toasts } from '../../shell/toasts.svelte';
import type { Point } from '../../stage/gestures';
import { BoardDisplay } from '../board/display.svelte';
import type { BoardScene } from '../board/scene';
import { Steering, type Aimer } from '../board/steering.svelte';
import { buzz, Notices } from './notices.svelte';

/** Only on one face: the route from face to face decides a piece's heading. */
export const isNewerAim = (previous: CohesionInput, next: CohesionInput): boolean =>
  previous.type === 'aim' && next.type === 'aim' && previous.point.face === next.point.face;

type Wrapped = TutorialInput | PuzzleInput;

/** The same, for a room that has a table inside it. */
export const isNewerTableAim = (previous: Wrapped, next: Wrapped): boolean =>
  previous.type === 'table' && next.type === 'table' && isNewerAim(previous.input, next.input);

type Connect = (listener: RoomListener<CohesionView, CohesionEvent>) => RoomLink<CohesionInput>;

/** The view's copy of the game on Rust's table. It decides nothing: it passes inputs on. */
export class Table implements Aimer {
  readonly display = new BoardDisplay();
  readonly notices = new Notices();
  readonly steering = $derived(this.display.scene && new Steering(this.display.scene, this));
  status = $state.raw<CohesionStatus | null>(null);
  ghost = $state.raw<Ghost | null>(null);
  /** What the ghost would score, and where on screen to say so. */
  prize = $state.raw<(Point & { points: number }) | null>(null);
  /** The filled cells of the rival's board. */
  rival = $state.raw<number[]>([]);
  k = $state(4);
  point: SurfacePoint = { face: 0, weights: [1, 0, 0] };
  private readonly link: RoomLink<CohesionInput>;
  /** As of the last frame, which is all that the player can have seen. */
  private deadlinesSeen = 0;

  /** Must be made while a component is being set up; it lasts as long as that does. */
  constructor(connect: Connect) {
    this.link = connect({
      snapshot: (view) => this.open(view),
      event: (event) => this.hear(event),
      problem: toasts.problem,
    });
    $effect(() => () => {
      this.send({ type: 'present', present: false });
      this.link.close();
    });
  }

  /** A hidden window, a dialog and a menu each pause the game. Call it while a component is set up. */
  pausesWhenHidden(): void {
    $effect(() => {
      const tell = (): void =>
        this.send({ type: 'present', present: document.visibilityState === 'visible' });
      tell();
      return on(document, 'visibilitychange', tell);
    });
    $effect(() => {
      if (overlays.isOpen) this.send({ type: 'pause' });
    });
  }

  get timed(): TimedStatus | null {
    return this.status?.play.mode === 'timed' ? this.status.play : null;
  }

  get isLive(): boolean {
    return this.status?.phase === 'running';
  }

  send(input: CohesionInput): void {
    this.link.send(input);
  }

  aim(point: SurfacePoint): void {
    if (this.status?.phase !== 'over') this.point = point;
    this.send({ type: 'aim', point });
  }

  place(): void {
    this.send({ type: 'place', deadlines: this.deadlinesSeen });
  }

  hint(): void {
    this.send({ type: 'hint' });
  }

  /** A fresh deal of a short game, under way at once. Little is lost, so it does not ask. */
  tryAgain(): void {
    launchGame({ type: 'again' }, true).catch(toasts.problem);
    this.send({ type: 'play' });
  }

  /** Milliseconds to a time on the room's clock. */
  until(deadlineMs: number): number {
    return Math.max(deadlineMs - this.link.now(), 0);
  }

  playedMs(): number {
    const { clock, ms = 0 } = this.timed ?? {};
    if (!clock) return ms;
    return clock.playedMs + Math.max(clock.leftMs - (this.untilDeadline() ?? Infinity), 0);
  }

  /** Milliseconds to the deadline, rest included; null unless a clock is running. */
  untilDeadline(): number | null {
    const deadline = this.timed?.clock?.deadlineMs ?? null;
    return deadline === null ? null : this.until(deadline);
  }

  private urgency(): number | null {
    const [clock, until] = [this.timed?.clock, this.untilDeadline()];
    return clock && until !== null ? 1 - Math.min(until, clock.leftMs) / clock.allowanceMs : null;
  }

  private open({ k, tiles, aim, ghost, rival, status }: CohesionView): void {
    this.rival = rival;
    [this.k, this.point, this.status, this.ghost] = [k, aim, status, ghost];
    this.notices.clear();
    this.display.setSize(k);
    this.display.draw((scene) => {
      scene.urgency = () => this.urgency();
      scene.onFrame = () => this.noteFrame(scene);
      scene.setTiles(tiles);
      scene.setSuggestion([]);
      scene.lookAt(scene.solid.positionOf(aim));
    });
    this.drawGhost();
  }

  private noteFrame(scene: BoardScene): void {
    this.deadlinesSeen = this.timed?.deadlines ?? 0;
    const points = this.ghost?.prize?.[1];
    const place = points ? scene.ghostPlace() : null;
    const [x, y] = place ? [place.x, Math.max(place.y - place.radius, 20)].map(Math.round) : [];
    if (x === this.prize?.x && y === this.prize?.y && points === this.prize?.points) return;
    this.prize = points && x !== undefined && y !== undefined ? { x, y, points } : null;
  }

  private hear(event: CohesionEvent): void {
    switch (event.type) {
      case 'opened':
        return this.open(event.view);
      case 'status':
        if (this.status?.phase === 'ready' && event.status.phase !== 'ready') this.notices.clear();
        this.status = event.status;
        if (event.status.phase === 'over') this.dropHint();
        return;
      case 'rival':
        this.rival = event.occupied;
        return;
      case 'ghost':
        this.ghost = event.ghost;
        return this.drawGhost();
      default:
        return this.display.draw((scene) => {
          scene.apply(event);
          this.notices.tell(event, scene);
          if (event.type === 'placed') buzz(event.cleared.length);
          if (event.type !== 'hint') return;
          this.point = event.aim;
          this.steering?.bringAimToCentre();
        });
    }
  }

  private dropHint(): void {
    if (this.notices.latest?.tone === 'plain') this.notices.clear();
    this.display.draw((scene) => scene.setSuggestion([]));
  }

  private drawGhost(): void {
    const ghost = this.status?.phase === 'over' ? null : this.ghost;
    this.display.draw((scene) => scene.setGhost(ghost));
  }
}
