import type { BookcaseMeasures } from '../../bridge/generated/bookcase';
import { motion } from '../../shell/device.svelte';
import { render, takeContext } from '../../stage/renderer';
import { redraw, stage, type StageView } from '../../stage/stage';
import { Tripod } from './camera';
import { Showroom, type Picture } from './showroom';

const TURN_MS = 280;

/** A showroom and its camera, for the stage or for a still. */
export class BookcaseView implements StageView {
  readonly refinesWhenStill = true;
  readonly tripod = new Tripod();
  readonly showroom: Showroom;
  /** Called once the camera is in place for a frame. */
  onFrame: (() => void) | undefined;

  constructor(measures: BookcaseMeasures) {
    this.showroom = new Showroom(measures);
  }

  show(picture: Picture, turnMs = motion(TURN_MS)): void {
    this.showroom.show(picture, turnMs);
    this.tripod.subject = picture.setting.footprint;
  }

  prepare(gl: WebGL2RenderingContext): void {
    takeContext(gl, { hasShadows: true });
    this.showroom.relight();
  }

  resize(width: number, height: number): void {
    this.tripod.resize(width, height);
  }

  animate(now: number): boolean {
    const moving = [this.showroom.advance(now), this.tripod.place(now)];
    this.onFrame?.();
    return moving.includes(true);
  }

  draw(gl: WebGL2RenderingContext): void {
    render(gl, this.showroom.scene, this.tripod.camera);
  }

  /** Borrows the stage's canvas for one picture, drawn larger and scaled down to smooth it. */
  photograph(
    picture: Picture,
    width: number,
    height: number,
    oversample: number,
  ): HTMLCanvasElement {
    const borrowed = stage();
    if (!borrowed) throw new Error('WebGL 2 is not available');
    this.show(picture, 0);
    this.resize(width, height);
    this.animate(performance.now());
    borrowed.paint(this, { width, height }, oversample);
    const print = Object.assign(document.createElement('canvas'), { width, height });
    print
      .getContext('2d', { willReadFrequently: true })
      ?.drawImage(borrowed.canvas, 0, 0, width, height);
    redraw();
    return print;
  }
}
