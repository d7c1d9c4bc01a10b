// A design in its room, lit and ready to draw.

import { Color, MathUtils, type Ray, Scene, Vector3 } from 'three';
import type {
  BookcaseMeasures,
  BookcaseSelection,
  BookcaseSetting,
  BookcaseStack,
} from '../../bridge/generated/bookcase';
import { release } from '../../stage/release';
import { easeOut, Tween } from '../../stage/tween';
import { Backdrop, type WallPhoto } from './backdrop';
import { Furniture } from './furniture';
import { type Emphasis, inRoom, type Piece, piecesOf } from './pieces';
import { Sun } from './sun';
import { Volumes } from './volumes';

/** A shelf is thin, so a finger or a pointer may miss it by this many inches. */
const PICK_MARGIN = 1.6;

export interface Picture extends Emphasis {
  setting: BookcaseSetting;
  stacks?: BookcaseStack[];
  selection?: BookcaseSelection;
  /** The depth of the user's own skirting, and the photo of their wall. */
  skirting?: number | null;
  photo?: WallPhoto;
}

export class Showroom {
  readonly scene = new Scene();
  /** Where everything is, or will be once it has finished turning. */
  private pieces: Piece[] = [];
  /** Where everything is in the frame being drawn. */
  private posed: Piece[] = [];
  private readonly backdrop = new Backdrop();
  private readonly furniture: Furniture;
  /** What lights an underside has come off the floor. */
  private readonly bounce = new Color();
  private readonly volumes = new Volumes(this.bounce);
  private readonly sun = new Sun();
  private picture: Picture | undefined;
  private shadowed = '';
  /** Each piece's angle when the turn under way began. */
  private turnedFrom: number[] | undefined;
  private readonly turn = new Tween();

  constructor(private readonly measures: BookcaseMeasures) {
    this.furniture = new Furniture(measures, this.bounce);
    this.scene.add(this.backdrop, this.furniture, this.volumes, this.sun, this.sun.target);
  }

  show(picture: Picture, turnMs: number): void {
    const { setting, stacks } = picture;
    if (stacks !== this.picture?.stacks) this.volumes.stack(stacks ?? []);
    this.picture = picture;
    this.pieces = piecesOf(setting, this.measures, picture);

    const from = this.posed.map(({ angle }) => angle);
    const turns =
      from.length === this.pieces.length && this.pieces.some(({ angle }, at) => angle !== from[at]);
    this.turnedFrom = turns && turnMs > 0 ? from : undefined;

    this.backdrop.paint(setting.wall, setting.floor);
    this.backdrop.hang(picture.photo);
    this.furniture.standAgainst(new Color(picture.photo?.colour ?? `#${setting.wall}`));
    this.bounce.set(`#${setting.floor}`).multiplyScalar(0.4).addScalar(0.2);
    this.castShadows(picture);
    this.turn.start(turnMs);
    this.pose(0);
  }

  /** Moves any turning shelves on. Returns whether they need another frame. */
  advance(now: number): boolean {
    if (!this.turnedFrom) return false;
    const progress = this.turn.at(now);
    if (progress === 1) this.turnedFrom = undefined;
    this.pose(easeOut(progress));
    return progress < 1;
  }

  /** The piece under a ray. A stack of books counts as its shelf. */
  pick(ray: Ray): Piece | undefined {
    const targets = [
      ...this.pieces.map((piece) => ({ piece, box: inRoom(piece) })),
      ...this.volumes.bounds(this.pieces).map(({ shelf, box }) => ({ piece: shelf, box })),
    ];
    const nearest = (candidates: typeof targets, margin = 0) =>
      candidates
        .flatMap(({ piece, box }) => {
          const hit = ray.intersectBox(box.clone().expandByScalar(margin), new Vector3());
          return hit ? { piece, distance: hit.distanceTo(ray.origin) } : [];
        })
        .sort((a, b) => a.distance - b.distance)[0]?.piece;
    const shelves = targets.filter(({ piece }) => piece.kind === 'shelf');
    return nearest(shelves) ?? nearest(shelves, PICK_MARGIN) ?? nearest(targets);
  }

  /** Has the next frame work out again the shadows that pieces cast on one another. */
  relight(): void {
    this.sun.shadow.needsUpdate = true;
  }

  dispose(): void {
    this.volumes.stack([]);
    this.backdrop.disposeTextures();
    release(this.scene);
  }

  private pose(progress: number): void {
    this.posed = this.pieces.map((piece, at) => {
      const behind = (this.turnedFrom?.[at] ?? piece.angle) - piece.angle;
      // The short way round.
      const lag = MathUtils.euclideanModulo(behind + Math.PI, 2 * Math.PI) - Math.PI;
      return { ...piece, angle: piece.angle + lag * (1 - progress) };
    });
    const selection = this.picture?.selection;
    const selected = this.posed.find(
      (it) => it.kind === 'shelf' && it.unit === selection?.unit && it.shelf === selection.shelf,
    );
    this.furniture.show(this.posed, selected);
    this.volumes.place(this.posed);
    this.relight();
  }

  private castShadows({ setting: { footprint }, skirting }: Picture): void {
    const solid = this.pieces
      .filter(({ state }) => state !== 'outline')
      .map((piece) => inRoom(piece));
    const boxes = [...solid, ...this.volumes.bounds(this.pieces).map(({ box }) => box)];
    const shadowed = JSON.stringify([footprint, skirting, boxes]);
    if (shadowed === this.shadowed) return;
    this.shadowed = shadowed;
    this.backdrop.surround(footprint, boxes, skirting ?? undefined);
    this.sun.shineOn(footprint);
  }
}
