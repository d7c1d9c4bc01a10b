// The light that casts the pieces' shadows on one another.

import {
  DepthTexture,
  DirectionalLight,
  LessEqualCompare,
  LinearFilter,
  RedFormat,
  UnsignedShortType,
  WebGLRenderTarget,
} from 'three';
import type { BookcaseFootprint } from '../../bridge/generated/bookcase';
import { SHADOW_TEXELS } from './daylight';
import { SUN } from './shadows';

/** The inches that the shadow map covers. Finer texels would give its shadows hard edges. */
const LEAST_SPAN = 120;

/** It takes 3 MB, where three.js's own takes 8. One sun is drawn at a time, so they all share it. */
const shadowMap = new WebGLRenderTarget(SHADOW_TEXELS, SHADOW_TEXELS, {
  format: RedFormat,
  depthTexture: Object.assign(new DepthTexture(SHADOW_TEXELS, SHADOW_TEXELS, UnsignedShortType), {
    compareFunction: LessEqualCompare,
    minFilter: LinearFilter,
    magFilter: LinearFilter,
  }),
});

export class Sun extends DirectionalLight {
  constructor() {
    super();
    this.castShadow = true;
    this.shadow.autoUpdate = false;
    this.shadow.mapSize.set(SHADOW_TEXELS, SHADOW_TEXELS);
    this.shadow.map = shadowMap;
  }

  /** Fits the shadow map around a row of bookcases. */
  shineOn({ width, height, depth }: BookcaseFootprint): void {
    const radius = Math.max(Math.hypot(width, height + 8, depth), LEAST_SPAN) / 2;
    const { position, target, shadow } = this;
    target.position.set(0, height / 2 + 2, 0);
    position.copy(target.position).addScaledVector(SUN, radius);
    Object.assign(shadow.camera, {
      left: -radius,
      right: radius,
      top: radius,
      bottom: -radius,
      near: 0,
      far: 2 * radius,
    });
    shadow.camera.updateProjectionMatrix();
  }
}
