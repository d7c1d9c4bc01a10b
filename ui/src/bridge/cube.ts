import { call, hear } from './call';
import type { RoomListener } from './queue';
import { linkRoom, type RoomLink } from './room';
import type { CubeAlgorithm } from './types/CubeAlgorithm';
import type { CubeDrafts } from './types/CubeDrafts';
import type { CubeEdit } from './types/CubeEdit';
import type { CubeEvent } from './types/CubeEvent';
import type { CubeFault } from './types/CubeFault';
import type { CubeFormat } from './types/CubeFormat';
import type { CubeImported } from './types/CubeImported';
import type { CubeImportProgress } from './types/CubeImportProgress';
import type { CubeInput } from './types/CubeInput';
import type { CubeLog } from './types/CubeLog';
import type { CubeReading } from './types/CubeReading';
import type { CubeTurned } from './types/CubeTurned';
import type { CubeView } from './types/CubeView';
import type { ItemId } from './types/ItemId';

export const linkCube = (listener: RoomListener<CubeView, CubeEvent>): RoomLink<CubeInput> =>
  linkRoom('cube', listener, (previous, next) => previous.type === 'seek' && next.type === 'seek');

export const readDrafts = (): Promise<CubeDrafts> => call('cube_drafts');

/** Null if the cube is possible, and its lesson has begun with the side `facing` in front. */
export const enterCube = (letters: string, facing: string): Promise<CubeFault | null> =>
  call('cube_enter', { letters, facing });

/** Each of the twelve turns followed by its inverse, made on a copy of the cube. */
export const selfTestTurns = (): Promise<CubeTurned[]> => call('cube_self_test');

export const readAlgorithm = (text: string): Promise<CubeReading> => call('cube_read', { text });

export const saveAlgorithm = (name: string, algorithm: CubeAlgorithm): Promise<ItemId> =>
  call('cube_save_algorithm', { name, algorithm });

export const fetchAlgorithm = (id: ItemId): Promise<CubeAlgorithm> =>
  call('cube_algorithm', { id });

/** The current set, with the page that ends at solve number `upTo`, or else the newest. */
export const readLog = (upTo: number | null): Promise<CubeLog> => call('cube_log', { upTo });

export const editLog = (edit: CubeEdit): Promise<void> => call('cube_edit', { edit });

export const replaySolve = (solve: ItemId): Promise<void> => call('cube_replay', { solve });

/** Null if the player cancels. */
export async function importSolves(
  report: (progress: CubeImportProgress) => void,
): Promise<CubeImported | null> {
  const stop = await hear('cube-import', report);
  return call<CubeImported | null>('cube_import').finally(stop);
}

/** False if the player cancels. */
export const exportSolves = (format: CubeFormat): Promise<boolean> =>
  call('cube_export', { format });
