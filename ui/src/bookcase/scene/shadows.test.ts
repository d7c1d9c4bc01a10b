import { Box3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { bakeShade, type Patch, SUN, TEXELS_PER_INCH } from './shadows';

const WALL: Patch = { surface: 'wall', corner: new Vector3(-40, 0, 0), width: 80, length: 60 };
const box = new Box3().setFromCenterAndSize(new Vector3(0, 40, 10), new Vector3(8, 8, 2));

function sunHidden(boxes: Box3[], x: number, y: number): number | undefined {
  const { data, columns } = bakeShade(WALL, boxes);
  return data[
    2 * (Math.round(y * TEXELS_PER_INCH) * columns + Math.round((x + 40) * TEXELS_PER_INCH))
  ];
}

test('a shadow falls away from the window, with a soft edge', () => {
  const { x, y } = new Vector3(0, 40, 10).addScaledVector(SUN, -10 / SUN.z);
  expect(sunHidden([box], x, y)).toBe(255);
  expect(sunHidden([box], -x, y)).toBe(0);
  expect(sunHidden([box], x + 5, y)).toBeGreaterThan(20);
  expect(sunHidden([box], x + 5, y)).toBeLessThan(235);
});

test('shadows that overlap are no darker than one', () => {
  expect(bakeShade(WALL, [box, box])).toEqual(bakeShade(WALL, [box]));
});
