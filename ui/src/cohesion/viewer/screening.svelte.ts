import {
  collectPuzzles,
  linkViewer,
  type CohesionEvent,
  type CohesionMistake,
  type ReviewState,
  type SurfacePoint,
  type ViewerEvent,
  type ViewerFrame,
  type ViewerInput,
  type ViewerView,
} from '../../bridge/generated/cohesion';
import type { RoomLink } from '../../bridge/lane';
import { toasts } from '../../shell/toasts.svelte';
import { BoardDisplay } from '../board/display.svelte';
import type { BoardScene } from '../board/scene';
import { Steering, type Aimer } from '../board/steering.svelte';
import { Notices, type Notice } from '../play/notices.svelte';

export type Side = 'yours' | 'better';

/** The view's copy of the run in Rust's viewer. */
export class Screening implements Aimer {
  readonly display = new BoardDisplay();
  readonly notices = new Notices();
  readonly steering = $derived(this.display.scene && new Steering(this.display.scene, this));
  run = $state.raw<Pick<ViewerView, 'title' | 'k' | 'moves'> | null>(null);
  frame = $state.raw<ViewerFrame | null>(null);
  review = $state.raw<ReviewState | null>(null);
  /** Which placement of a mistake is on the board. */
  side = $state<Side>('yours');
  /** The moves whose missed clears are puzzles, with each one's code. */
  puzzles = $state.raw<[index: number, code: string][]>([]);
  /** The move on screen stands in for the aim, so that Reset view and Recenter go to it. */
  point: SurfacePoint = { face: 10, weights: [1 / 3, 1 / 3, 1 / 3] };
  private readonly link: RoomLink<ViewerInput>;

  /** Must be made while a component is being set up; it lasts as long as that does. */
  constructor() {
    this.link = linkViewer(
      {
        snapshot: (view) => view && this.open(view),
        event: (event) => this.hear(event),
        problem: toasts.problem,
      },
      (previous, next) => previous.type === 'seek' && next.type === 'seek',
    );
    $effect(() => () => {
      this.send({ type: this.review?.state === 'running' ? 'cancelReview' : 'pause' });
      this.link.close();
    });
  }

  get mistakes(): CohesionMistake[] {
    return this.review?.state === 'done' ? this.review.mistakes : [];
  }

  /** The mistake that the next move makes, if it does. */
  get mistake(): CohesionMistake | undefined {
    return this.mistakes.find(({ index }) => index === this.frame?.position);
  }

  get notice(): Notice | null {
    const { mistake } = this;
    if (!mistake) return this.notices.latest;
    return this.side === 'yours'
      ? { tone: 'bad', headline: `Move ${mistake.index + 1}`, details: [mistake.why] }
      : { tone: 'good', headline: 'Better', details: [`The ${this.frame?.hand} goes here.`] };
  }

  show(side: Side): void {
    this.side = side;
    this.display.draw((scene) => this.drawMove(scene));
  }

  send(input: ViewerInput): void {
    this.link.send(input);
  }

  private open({ title, k, moves, tiles, frame, review }: ViewerView): void {
    [this.run, this.frame, this.review] = [{ title, k, moves }, frame, review];
    this.display.setSize(k);
    this.display.draw((scene) => {
      scene.setTiles(tiles);
      scene.lookAt(scene.solid.positionOf(this.point));
      this.drawMove(scene);
    });
  }

  private hear(event: ViewerEvent): void {
    if (event.type === 'opened') return this.open(event.view);
    if (event.type === 'board')
      return this.display.draw((scene) => this.drawChange(event.event, scene));
    if (event.type === 'frame') {
      if (event.frame.position !== this.frame?.position) this.side = 'yours';
      this.frame = event.frame;
      return this.display.draw((scene) => this.drawMove(scene));
    }
    this.review = event.review;
    const [first] = this.mistakes;
    if (!first) return;
    this.send({ type: 'seek', to: first.index });
    collectPuzzles().then((found) => (this.puzzles = found), toasts.problem);
  }

  private drawChange(event: CohesionEvent, scene: BoardScene): void {
    scene.apply(event);
    this.notices.tell(event, scene);
  }

  private drawMove(scene: BoardScene): void {
    const { mistake } = this;
    const isBetter = mistake !== undefined && this.side === 'better';
    const cells = isBetter ? mistake.better : (this.frame?.target ?? []);
    scene.setSuggestion(isBetter ? cells : (mistake?.cells ?? []));
    // A strike placed nothing, so the board turns to where there was room.
    const focus = cells.length > 0 ? cells : mistake?.cells;
    if (!focus) return scene.setGhost(null);

    this.point = scene.solid.pointTowards(scene.solid.middle(focus));
    scene.setGhost({ cells, free: !mistake || isBetter, face: this.point.face });
    if (mistake) this.steering?.bringAimToCentre();
    else this.steering?.keepAimInView();
  }
}
