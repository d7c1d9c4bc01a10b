// Runs at k = 1, where every piece clears its four faces and so any footprint is always free.
import { RUN } from './network';

const FOOTPRINTS = [
  [0, 1, 5, 14], // ribbon
  [0, 1, 2, 3], // hook
  [0, 1, 4, 5], // crown
];

/** PCG32 with stream 54, as the rules give it. */
function* deal(seed) {
  const step = (state) => BigInt.asUintN(64, state * 6364136223846793005n + 109n);
  for (let state = step(BigInt(seed) + 109n); ; state = step(state)) {
    const mixed = Number(BigInt.asUintN(32, ((state >> 18n) ^ state) >> 27n));
    const turn = Number(state >> 59n);
    yield (((mixed >>> turn) | (mixed << (32 - turn))) >>> 0) % 3;
  }
}

export function tinyReplay(seed, pieces) {
  const shapes = deal(seed);
  const place = () => ({ place: FOOTPRINTS[shapes.next().value], ms: 700 });
  return {
    format: 1,
    k: 1,
    seed,
    level: 1,
    occupied: [],
    moves: Array.from({ length: pieces }, place),
  };
}

/** The steps of each footprint above, worked out from the layout in docs/online.md. */
const STEPS = new Map(FOOTPRINTS.map((cells, shape) => [cells, [0o135, 0o111, 0o123][shape]]));

/** The record of such a run, made without any of the app's code. */
export function runRecord({ seed, level, moves }, score = 0) {
  const bytes = moves.flatMap(({ place, ms }) => [ms >> 8, ms & 255, 0, 0, STEPS.get(place)]);
  return {
    $type: RUN,
    format: 1,
    setup: { k: 1, occupied: [] },
    level,
    seed,
    moves: { $bytes: Buffer.from(bytes).toString('base64').replaceAll('=', '') },
    result: { score, faces: 0, pieces: 0, ms: 0 },
    createdAt: new Date().toISOString(),
  };
}
