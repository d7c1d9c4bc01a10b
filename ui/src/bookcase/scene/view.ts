import type { Camera, Scene, WebGLRenderer } from 'three';
import type { BookcaseMeasures } from '../../bridge/generated/bookcase';
import { motion } from '../../shell/device.svelte';
import { redraw, stage, type StageView } from '../../stage/stage';
import { Tripod } from './camera';
import { Showroom, type Picture } from './showroom';

const TURN_MS = 280;

/** A showroom and its camera, for the stage or for a still. */
export class BookcaseView implements StageView {
  readonly refinesWhenStill = true;
  readonly tripod = new Tripod();
  readonly showroom: Showroom;
  readonly scene: Scene;
  readonly camera: Camera = this.tripod.camera;
  /** Called once the camera is in place for a frame. */
  onFrame: (() => void) | undefined;

  constructor(measures: BookcaseMeasures) {
    this.showroom = new Showroom(measures);
    this.scene = this.showroom.scene;
  }

  show(picture: Picture, turnMs = motion(TURN_MS)): void {
    this.showroom.show(picture, turnMs);
    this.tripod.subject = picture.setting.footprint;
  }

  prepare(renderer: WebGLRenderer): void {
    renderer.shadowMap.enabled = true;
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

  /** Borrows the stage's canvas for one picture, drawn larger and scaled down to smooth it. */
  photograph(
    picture: Picture,
    width: number,
    height: number,
    oversample: number,
  ): HTMLCanvasElement {
    const renderer = stage()?.renderer;
    if (!renderer) throw new Error('WebGL 2 is not available');
    this.show(picture, 0);
    this.resize(width, height);
    this.animate(performance.now());
    this.prepare(renderer);
    renderer.setDrawingBufferSize(width, height, oversample);
    renderer.render(this.scene, this.camera);
    const print = Object.assign(document.createElement('canvas'), { width, height });
    print
      .getContext('2d', { willReadFrequently: true })
      ?.drawImage(renderer.domElement, 0, 0, width, height);
    redraw();
    return print;
  }
}
