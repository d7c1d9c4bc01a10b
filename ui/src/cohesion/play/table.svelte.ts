import type {
  CohesionEvent,
  CohesionInput,
  CohesionStatus,
  CohesionView,
  Ghost,
  SurfacePoint,
  TimedStatus,
} from '../../bridge/generated/cohesion';
import type { RoomLink } from '../../bridge/lane';
import type { RoomListener } from '../../bridge/queue';
import { toasts } from '../../shell/toasts.svelte';
import { BoardDisplay } from '../board/display.svelte';
import { Steering, type Aimer } from '../board/steering.svelte';
import { Notices } from './notices.svelte';

/** Only on one face: the route from face to face decides a piece's heading. */
export const isNewerAim = (previous: CohesionInput, next: CohesionInput): boolean =>
  previous.type === 'aim' && next.type === 'aim' && previous.point.face === next.point.face;

type Connect = (listener: RoomListener<CohesionView, CohesionEvent>) => RoomLink<CohesionInput>;

/** The view's copy of the game on Rust's table. It decides nothing: it passes inputs on. */
export class Table implements Aimer {
  readonly display = new BoardDisplay();
  readonly notices = new Notices();
  readonly steering = $derived(this.display.scene && new Steering(this.display.scene, this));
  status = $state.raw<CohesionStatus | null>(null);
  ghost = $state.raw<Ghost | null>(null);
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

  /** Milliseconds to the deadline, rest included; null unless a clock is running. */
  untilDeadline(): number | null {
    const deadline = this.timed?.clock?.deadlineMs ?? null;
    return deadline === null ? null : Math.max(deadline - this.link.now(), 0);
  }

  private urgency(): number | null {
    const [clock, until] = [this.timed?.clock, this.untilDeadline()];
    return clock && until !== null ? 1 - Math.min(until, clock.leftMs) / clock.allowanceMs : null;
  }

  private open({ k, tiles, aim, ghost, status }: CohesionView): void {
    [this.k, this.point, this.status, this.ghost] = [k, aim, status, ghost];
    this.notices.clear();
    this.display.setSize(k);
    this.display.draw((scene) => {
      scene.urgency = () => this.urgency();
      scene.onFrame = () => (this.deadlinesSeen = this.timed?.deadlines ?? 0);
      scene.setTiles(tiles);
      scene.setSuggestion([]);
      scene.lookAt(scene.solid.positionOf(aim));
    });
    this.drawGhost();
  }

  private hear(event: CohesionEvent): void {
    switch (event.type) {
      case 'opened':
        return this.open(event.view);
      case 'status':
        this.status = event.status;
        return;
      case 'ghost':
        this.ghost = event.ghost;
        return this.drawGhost();
      default:
        return this.display.draw((scene) => {
          scene.apply(event);
          this.notices.tell(event, scene);
          if (event.type !== 'hint') return;
          this.point = event.aim;
          this.steering?.bringAimToCentre();
        });
    }
  }

  private drawGhost(): void {
    const ghost = this.status?.phase === 'over' ? null : this.ghost;
    this.display.draw((scene) => scene.setGhost(ghost));
  }
}
