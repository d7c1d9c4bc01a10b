import {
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

/** The view's copy of the run in Rust's viewer. */
export class Screening implements Aimer {
  readonly display = new BoardDisplay();
  readonly notices = new Notices();
  readonly steering = $derived(this.display.scene && new Steering(this.display.scene, this));
  run = $state.raw<Pick<ViewerView, 'title' | 'k' | 'moves'> | null>(null);
  frame = $state.raw<ViewerFrame | null>(null);
  review = $state.raw<ReviewState | null>(null);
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
    return mistake
      ? { tone: 'bad', headline: `Move ${mistake.index + 1}`, details: [mistake.why] }
      : this.notices.latest;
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
      this.frame = event.frame;
      return this.display.draw((scene) => this.drawMove(scene));
    }
    this.review = event.review;
    const [first] = this.mistakes;
    if (first) this.send({ type: 'seek', to: first.index });
  }

  private drawChange(event: CohesionEvent, scene: BoardScene): void {
    if (event.type === 'tiles') this.notices.clear();
    scene.apply(event);
    this.notices.tell(event, scene);
  }

  private drawMove(scene: BoardScene): void {
    const { mistake } = this;
    const cells = this.frame?.target ?? [];
    scene.setSuggestion(mistake?.better ?? []);
    if (cells.length + (mistake?.better.length ?? 0) === 0) return scene.setGhost(null);
    const played = scene.solid.middle(cells);
    const better = mistake && scene.solid.middle(mistake.better);
    // Both places are shown if they can be; if not, the better one.
    const focus = better
      ? better.dot(played) > 0
        ? played.add(better).normalize()
        : better
      : played;
    this.point = scene.solid.pointTowards(focus);
    scene.setGhost({ cells, free: !mistake, face: this.point.face });
    if (mistake) this.steering?.bringAimToCentre();
    else this.steering?.keepAimInView();
  }
}
