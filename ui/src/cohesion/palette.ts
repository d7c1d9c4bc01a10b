import type { Shape } from '../bridge/generated/cohesion';
import type { PaletteName } from '../bridge/generated/shell';
import { preferences } from '../shell/preferences.svelte';
import { SHAPES } from './shapes';

export interface Palette {
  label: string;
  shapes: Record<Shape, string>;
  /** Cells that were filled from the start. */
  starting: string;
  board: string;
  seam: string;
  free: string;
  blocked: string;
  suggestion: string;
  /** Each shape also has a figure of its own. */
  hasPatterns: boolean;
}

const shapes = (...colours: string[]): Record<Shape, string> =>
  Object.fromEntries(SHAPES.map((shape, index) => [shape, colours[index]])) as Record<
    Shape,
    string
  >;

const standard: Palette = {
  label: 'Standard',
  shapes: shapes('#f6b44b', '#56a3f8', '#a985f8', '#f797c5', '#7fd8ee', '#f4ead0'),
  starting: '#9aa1bd',
  board: '#38426f',
  seam: '#a3aee2',
  free: '#5cf2c0',
  blocked: '#ff5468',
  suggestion: '#fff3a8',
  hasPatterns: false,
};

export const PALETTES: Record<PaletteName, Palette> = {
  standard,
  redGreen: {
    ...standard,
    label: 'Red–green',
    shapes: shapes('#f5d93f', '#3f83f0', '#ded9ea', '#b98a2e', '#93c4ff', '#ffffff'),
    starting: '#7d8299',
    free: '#8fe9ff',
    blocked: '#ff7a1a',
    hasPatterns: true,
  },
  blueYellow: {
    ...standard,
    label: 'Blue–yellow',
    shapes: shapes('#ff8d8d', '#1fa9bd', '#ece7ec', '#c9527f', '#9be7f0', '#ffffff'),
    starting: '#7f838f',
    free: '#9dffee',
    blocked: '#ff3347',
    suggestion: '#ffffff',
    hasPatterns: true,
  },
  contrast: {
    ...standard,
    label: 'High contrast',
    shapes: shapes('#ffffff', '#c4c8d4', '#9095a6', '#ffffff', '#c4c8d4', '#e2e4ea'),
    starting: '#6f7485',
    board: '#14161f',
    seam: '#b9bed0',
    hasPatterns: true,
  },
};

export const currentPalette = (): Palette => PALETTES[preferences.current.palette];

/** By the low three bits of a tile. */
export const tileColours = (palette: Palette): string[] => [
  palette.board,
  ...SHAPES.map((shape) => palette.shapes[shape]),
  palette.starting,
];
