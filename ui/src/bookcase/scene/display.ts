import type {
  BookcaseSetting,
  BookcaseStack,
  BookcaseVolume,
} from '../../bridge/generated/bookcase';

const COVERS = [
  'e9e1cf',
  '9c3f34',
  '27405c',
  'f3efe6',
  '2c2b2e',
  'dcb9a3',
  '5f7f93',
  'c9d3d0',
  'b8633f',
  '8a9468',
  'e9e1cf',
];
const THICKNESSES = [1.3, 0.8, 1.05, 0.6, 0.95, 0.7, 1.15];
/** From the bottom shelf up. */
const COUNTS = [4, 3, 4, 2, 3, 3, 2, 3, 2, 2, 1];

/** Untitled books that dress a design until the user gives their own. */
export function displayStacks(shelvesByUnit: number[]): BookcaseStack[] {
  let dealt = 0;
  const book = (_: unknown, level: number): BookcaseVolume => {
    const [cover = '', thickness = 1] = [
      COVERS[dealt % COVERS.length],
      THICKNESSES[dealt % THICKNESSES.length],
    ];
    dealt++;
    return { title: '', cover, size: [9 - 0.4 * level, thickness, 6.2 - 0.3 * level] };
  };
  return shelvesByUnit.flatMap((shelves, unit) =>
    COUNTS.slice(0, shelves).map((length, shelf) => {
      const books = Array.from({ length }, book);
      const inches = books.reduce((sum, { size }) => sum + size[1], 0);
      return { spot: { unit, shelf }, books, inches, pounds: 0 };
    }),
  );
}

export const shelfCounts = ({ units }: BookcaseSetting): number[] =>
  units.map(({ shelves }) => shelves.length);
