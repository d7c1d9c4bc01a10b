// Every book's spine on one canvas: a cell for each shelf, with its books one above another.

import { CanvasTexture, Color, LinearMipmapNearestFilter } from 'three';
import type { BookcaseStack, BookcaseVolume } from '../../bridge/generated/bookcase';
import { shortened } from '../shorten';

const CELL = { width: 9.2, height: 6.4 };
const MOST_PIXELS = 2048;
/** Spines without lettering need fewer. */
const MOST_PIXELS_PER_INCH = { titled: 44, plain: 22 };
/** Thinner books have no room for a title. */
const THINNEST_TITLED = 0.2;

export interface Spines {
  texture: CanvasTexture;
  /** For each book in order: the left, bottom, width and height of its spine on the texture. */
  areas: Float32Array;
}

export function paintSpines(stacks: BookcaseStack[], typeface: string): Spines {
  const across = Math.ceil(Math.sqrt((stacks.length * CELL.height) / CELL.width));
  const [width, height] = [across * CELL.width, Math.ceil(stacks.length / across) * CELL.height];
  const hasTitles = stacks.some(({ books }) => books.some(({ title }) => title));
  const finest = MOST_PIXELS_PER_INCH[hasTitles ? 'titled' : 'plain'];
  const scale = Math.min(finest, MOST_PIXELS / Math.max(width, height));
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [width * scale, height * scale];
  const pen = canvas.getContext('2d', { willReadFrequently: true });

  const areas = stacks.flatMap(({ books }, cell) => {
    const left = (cell % across) * CELL.width * scale;
    let bottom = (Math.floor(cell / across) + 1) * CELL.height * scale;
    return books.flatMap((book) => {
      const [long, thick] = [book.size[0] * scale, book.size[1] * scale];
      if (pen) {
        pen.setTransform(1, 0, 0, 1, left, bottom - thick);
        paintSpine(pen, book, scale, typeface);
      }
      bottom -= thick;
      const top = 1 - bottom / canvas.height;
      return [
        left / canvas.width,
        top - thick / canvas.height,
        long / canvas.width,
        thick / canvas.height,
      ];
    });
  });

  const texture = new CanvasTexture(canvas);
  texture.minFilter = LinearMipmapNearestFilter;
  // A canvas would keep its megabytes until the next full garbage collection.
  texture.addEventListener('dispose', () => (canvas.width = 0));
  return { texture, areas: new Float32Array(areas) };
}

function paintSpine(
  pen: CanvasRenderingContext2D,
  { title, cover, size }: BookcaseVolume,
  scale: number,
  typeface: string,
) {
  const [long, thick] = [size[0] * scale, size[1] * scale];
  pen.fillStyle = `#${cover}`;
  pen.fillRect(-0.1 * scale, 0, CELL.width * scale, thick + 0.5);
  if (size[1] < THINNEST_TITLED) return;

  const isPale = new Color(`#${cover}`).g > 0.3;
  pen.fillStyle = isPale ? '#2b2622' : '#f3e8cf';
  pen.globalAlpha = 0.55;
  for (const x of [0.4, size[0] - 0.46]) pen.fillRect(x * scale, 0, 0.06 * scale, thick);
  pen.globalAlpha = 1;

  // A book with no title has a blank label.
  if (!title) pen.fillRect(long / 2 - scale, thick * 0.46, 2 * scale, 0.07 * scale);
  const room = long - 1.4 * scale;
  pen.font = `600 ${String(Math.min(0.62 * thick, 0.62 * scale))}px ${typeface}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  // The letters are narrowed a little before any are dropped.
  pen.fillText(
    shortened(title, (text) => pen.measureText(text).width <= 1.25 * room),
    long / 2,
    thick * 0.53,
    room,
  );
}
