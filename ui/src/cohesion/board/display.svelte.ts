import { untrack } from 'svelte';
import { preferences } from '../../shell/preferences.svelte';
import { toasts } from '../../shell/toasts.svelte';
import { stage } from '../../stage/stage';
import { currentPalette } from '../palette';
import { BoardScene } from './scene';
import { loadSolid } from './solids';

/** A scene that follows the player's settings, and is replaced when the board's size changes. */
export class BoardDisplay {
  scene = $state.raw<BoardScene | null>(null);
  /** How full each face is, from 0 to 1. */
  fill = $state.raw<readonly number[]>([]);
  /** What is to be drawn once the geometry has arrived. */
  private waiting: ((scene: BoardScene) => void)[] | null = [];
  private k = 0;

  /** Must be made while a component is being set up; it lasts as long as that does. */
  constructor() {
    $effect(() => this.scene?.setProjection(preferences.current.projection));
    $effect(() => this.scene?.setPalette(currentPalette()));
    $effect(() => () => untrack(() => this.scene?.dispose()));
  }

  setSize(k: number): void {
    if (k === this.k) return;
    this.k = k;
    const waiting: typeof this.waiting = (this.waiting = []);
    loadSolid(k).then((solid) => {
      if (this.waiting !== waiting) return;
      this.scene?.dispose();
      const scene = new BoardScene(solid, preferences.current.projection, currentPalette());
      scene.onFill = (fill) => (this.fill = fill);
      stage()?.warmUp(scene);
      [this.scene, this.waiting] = [scene, null];
      for (const change of waiting) change(scene);
    }, toasts.problem);
  }

  /** Changes the scene now, or in order as soon as there is one. */
  draw(change: (scene: BoardScene) => void): void {
    if (this.waiting) this.waiting.push(change);
    else if (this.scene) change(this.scene);
  }
}
