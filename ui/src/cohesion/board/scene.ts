import type { CohesionEvent, Ghost } from '../../bridge/generated/cohesion';
import type { Projection } from '../../bridge/generated/shell';
import { motion } from '../../shell/device.svelte';
import type { Point } from '../../stage/gestures';
import { redraw, type StageView } from '../../stage/stage';
import { easeOut, Tween } from '../../stage/tween';
import { lerp, Vector2, Vector3 } from '../../stage/vectors';
import { tileColours, type Palette } from '../palette';
import { highlight } from './highlights';
import { Lens } from './lens';
import { Painter } from './painter';
import type { Solid } from './solid';
import { BoardUniforms, matrixOf, rgb } from './uniforms';
import { shardVertices } from './vertices';

type Placement = Extract<CohesionEvent, { type: 'placed' }>;

const LANDING_MS = 260;
const CLEARING_MS = 750;
const KICK_MS = 420;
/** How far the camera jumps, as a share of the picture, for each face of a clear. */
const KICK_PER_FACE = 0.016;
/** The deadline's ring: its radius in the picture at k = 1, and its bounds in pixels and in the picture. */
const RING = { radius: 1.4, leastPixels: 30, most: 0.75 };
const URGENT = 0.72;
/** Off a face's centre, so that the solid looks solid. */
const SHOWN_FROM = new Vector3(0.5, -0.22, 0.83);

type Marked = Pick<Ghost, 'cells' | 'free' | 'face' | 'prize'>;

/** Draws a board. It is told what to show, and knows no rules. */
export class BoardScene implements StageView {
  /** How near the deadline is, from 0 to 1, or null if none is coming. */
  urgency: () => number | null = () => null;
  /** Called as each frame is drawn. */
  onFrame: () => void = () => {};
  /** Called with how full each face is, whenever the board changes. */
  onFill: (fill: number[]) => void = () => {};
  readonly tiles: Uint8Array;

  private readonly uniforms: BoardUniforms;
  private readonly painter: Painter;
  private readonly viewport = new Vector2(1, 1);
  private readonly lenses: Record<Projection, Lens>;
  /** The tiles with their highlights, or else the cover. */
  private readonly shown: Uint8Array;
  private covering: readonly number[] | null = null;
  private ghost: Marked | null = null;
  private kick = { tween: new Tween(), faces: 0 };
  private readonly landing = new Tween();
  private readonly clearing = new Tween();
  private pulse = { phase: 0, at: 0 };

  constructor(
    readonly solid: Solid,
    private projection: Projection,
    private palette: Palette,
  ) {
    const lens = (name: Projection): Lens => new Lens(name, solid, this.viewport);
    this.lenses = { solid: lens('solid'), flat: lens('flat') };
    this.tiles = new Uint8Array(solid.faces.length * solid.k ** 2);
    this.shown = this.tiles.slice();
    this.uniforms = new BoardUniforms(solid.k);
    this.painter = new Painter(solid, this.shown);
    this.setPalette(palette);
  }

  get lens(): Lens {
    return this.lenses[this.projection];
  }

  /** Puts a place in the middle of both views, at once. */
  lookAt(position: Vector3): void {
    this.clearing.start(0);
    for (const lens of Object.values(this.lenses)) {
      lens.squareUp(this.solid.pointTowards(position).face, 0);
      lens.follow(position, 0);
    }
    redraw();
  }

  setProjection(projection: Projection): void {
    this.projection = projection;
    redraw();
  }

  setPalette(palette: Palette): void {
    this.palette = palette;
    this.uniforms.tileColours = tileColours(palette).flatMap(rgb);
    this.uniforms.boardColour = rgb(palette.board);
    this.uniforms.seamColour = rgb(palette.seam);
    this.uniforms.holeColour = rgb(palette.blocked);
    this.uniforms.suggestionColour = rgb(palette.suggestion);
    this.painter.setPatterns(palette.hasPatterns);
    redraw();
  }

  setTiles(tiles: readonly number[]): void {
    this.tiles.set(tiles);
    this.showTiles();
  }

  /** Shows other tiles, and no marks, in the game's place. Null shows the game again. */
  cover(tiles: readonly number[] | null): void {
    if (tiles && !this.covering) this.lens.centreOn(SHOWN_FROM, 0);
    this.covering = tiles;
    this.setSuggestion([]);
    this.setGhost(this.ghost);
    this.showTiles();
  }

  private showTiles(): void {
    if (this.covering) this.shown.fill(0).set(this.covering);
    else this.onFill(highlight(this.tiles, this.shown, this.solid));
    this.painter.noteNewTiles();
    redraw();
  }

  /** Where the ghost is on screen, and how far it reaches. Null if it is out of sight. */
  ghostPlace(): (Point & { radius: number }) | null {
    if (!this.ghost?.cells.length || this.covering) return null;
    const { solid, lens } = this;
    const middle = solid.positionOf(solid.pointTowards(solid.middle(this.ghost.cells)));
    const isFlat = this.projection === 'flat';
    if (!isFlat && middle.clone().applyQuaternion(lens.pose.turn).z < 0.1) return null;
    const reach = Math.min(RING.radius / solid.k, RING.most) * (isFlat ? 0.55 : 1);
    return { ...lens.project(middle), radius: Math.max(reach * lens.scale, RING.leastPixels) };
  }

  setGhost(marked: Marked | null): void {
    this.ghost = marked;
    const ghost = this.covering ? null : marked;
    const [faces = []] = ghost?.prize ?? [];
    this.uniforms.glowing = faces.reduce((bits, face) => bits | (1 << face), 0);
    this.uniforms.mark('ghost', ghost?.cells ?? [], this.solid);
    this.uniforms.isBlocked = ghost?.free === false;
    this.uniforms.aimedFace = ghost?.face ?? -1;
    redraw();
  }

  /** Outlines a place for a piece: a hint, a lesson's goal or a better move. */
  setSuggestion(cells: readonly number[]): void {
    this.uniforms.mark('suggestion', cells, this.solid);
    redraw();
  }

  /** Shows whatever an event changes on the board. */
  apply(event: CohesionEvent): void {
    if (event.type === 'placed') this.place(event);
    if (event.type === 'tiles') this.setTiles(event.tiles);
    if (event.type === 'hint') this.setSuggestion(event.cells);
    if (['placed', 'struck', 'tiles'].includes(event.type)) this.setSuggestion([]);
  }

  private place({ shape, cells, tiles, cleared }: Placement): void {
    if (cleared.length > 0) {
      const tints = tileColours(this.palette).map(rgb);
      const placedTint = rgb(this.palette.shapes[shape]);
      const tintOf = (cell: number): number[] =>
        cells.includes(cell) ? placedTint : (tints[(this.tiles[cell] ?? 0) & 7] ?? placedTint);
      this.painter.setShards(shardVertices(this.solid, cleared, tintOf));
      this.clearing.start(motion(CLEARING_MS * (0.85 + 0.15 * cleared.length)));
      this.kick.faces = cleared.length;
      this.kick.tween.start(motion(KICK_MS));
    }
    const perFace = this.solid.k ** 2;
    for (const face of cleared) this.tiles.fill(0, face * perFace, (face + 1) * perFace);
    for (const [cell, tile] of tiles) this.tiles[cell] = tile;
    this.showTiles();
    this.uniforms.mark('landed', cells);
    this.landing.start(motion(LANDING_MS));
    redraw();
  }

  prepare(gl: WebGL2RenderingContext): void {
    this.painter.prepare(gl);
  }

  resize(width: number, height: number): void {
    this.viewport.set(width, height);
  }

  animate(now: number): boolean {
    const { lens, uniforms } = this;
    const isGliding = lens.advance(now);
    uniforms.turn = matrixOf(lens.pose.turn);
    uniforms.pan = lens.pose.pan.toArray();
    const kicked = this.kick.tween.at(now);
    const kick =
      KICK_PER_FACE * this.kick.faces * Math.sin(3 * Math.PI * kicked) * (1 - kicked) ** 2;
    const scale = 2 * lens.scale * (1 + 1.5 * kick);
    uniforms.pictureScale = [scale / this.viewport.x, scale / this.viewport.y];
    uniforms.isFlat = this.projection === 'flat';
    uniforms.landing = 1 - easeOut(this.landing.at(now));
    uniforms.progress = this.clearing.at(now);
    const isUrgent = this.tintGhost(now);
    this.placeRing();
    this.onFrame();
    return isGliding || isUrgent || uniforms.progress < 1 || uniforms.landing > 0;
  }

  draw(gl: WebGL2RenderingContext, pixelRatio: number): void {
    this.uniforms.pixelRatio = pixelRatio;
    this.painter.paint(gl, this.uniforms);
  }

  dispose(): void {
    this.painter.release();
  }

  private placeRing(): void {
    const { uniforms, viewport } = this;
    const urgency = this.urgency();
    const place = urgency === null ? null : this.ghostPlace();
    uniforms.ring = null;
    if (!place || urgency === null) return;
    const [x, y] = [2 / viewport.x, 2 / viewport.y];
    uniforms.ring = [place.x * x - 1, 1 - place.y * y, place.radius * x, place.radius * y];
    uniforms.timeLeft = 1 - urgency;
    uniforms.ringColour = rgb(urgency > URGENT ? this.palette.blocked : '#ffffff');
  }

  /** Opacity and pulse both climb toward the deadline. True while there is one. */
  private tintGhost(now: number): boolean {
    const urgency = this.urgency();
    const beatsPerSecond = urgency === null ? 0 : 0.5 + 2.4 * urgency ** 2;
    const phase = this.pulse.phase + (beatsPerSecond * motion(now - this.pulse.at)) / 1000;
    this.pulse = { phase: urgency === null ? 0 : phase, at: now };
    const isBlocked = this.uniforms.isBlocked;
    // A blocked ghost lies over pieces, whose colours would otherwise turn its red.
    const calm = isBlocked ? 0.72 : 0.5;
    const opacity =
      lerp(calm, 0.86, urgency ?? 0) + 0.12 * Math.sin(2 * Math.PI * this.pulse.phase);
    const colour = rgb(isBlocked ? this.palette.blocked : this.palette.free);
    this.uniforms.ghostColour = [...colour, opacity];
    return urgency !== null;
  }
}
