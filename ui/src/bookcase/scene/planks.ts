// Floorboards as a tiling map of lightness, to be tinted by the floor's colour.

import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  MathUtils,
  RedFormat,
  RepeatWrapping,
} from 'three';

/** Inches across the boards and along them. */
export const TILE = [56, 96] as const;
const BOARDS = 8;
const ACROSS = 512;
const ALONG = 256;

let lightness: Uint8Array | undefined;

export function planks(): DataTexture {
  const texture = new DataTexture((lightness ??= sawBoards()), ACROSS, ALONG, RedFormat);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}

function sawBoards(): Uint8Array {
  const random = () => MathUtils.seededRandom();
  MathUtils.seededRandom(11);
  const width = ACROSS / BOARDS;
  const data = new Uint8Array(ACROSS * ALONG);

  for (let board = 0; board < BOARDS; board++) {
    const joint = Math.floor(((board * 0.38 + random() * 0.12) % 1) * ALONG);
    for (const half of [0, 1]) {
      const tone = 0.94 + 0.12 * random();
      const fibres = Array.from({ length: 2 * width }, () => random() - 0.5);
      const [bow, heart, phase] = [3 + 9 * random(), random() * width, random() * 7];
      for (let step = 0; step < ALONG / 2; step++) {
        const row = (joint + (half * ALONG) / 2 + step) % ALONG;
        for (let across = 0; across < width; across++) {
          // Growth rings, cut at a slant, make arches around the board's heart.
          const ring =
            Math.hypot(across - heart, bow) + step * 0.09 + Math.sin(step * 0.06 + phase);
          const grain = 0.03 * Math.sin(ring * 1.1) + 0.08 * (fibres[across] ?? 0);
          const seam = across === 0 ? 0.66 : step === 0 ? 0.82 : 1;
          data[row * ACROSS + board * width + across] = 200 * (tone + grain) * seam;
        }
      }
    }
  }
  return data;
}
