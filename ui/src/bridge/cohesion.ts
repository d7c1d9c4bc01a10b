import { call } from './call';
import type { RoomListener } from './queue';
import { linkRoom, type RoomLink } from './room';
import type { CohesionEvent } from './types/CohesionEvent';
import type { CohesionInput } from './types/CohesionInput';
import type { CohesionView } from './types/CohesionView';
import type { ItemId } from './types/ItemId';
import type { ItemKind } from './types/ItemKind';
import type { Launch } from './types/Launch';
import type { Launched } from './types/Launched';

/** Only on one face: the route from face to face decides a piece's heading. */
export const isNewerAim = (previous: CohesionInput, next: CohesionInput): boolean =>
  previous.type === 'aim' && next.type === 'aim' && previous.point.face === next.point.face;

export const linkCohesion = (
  listener: RoomListener<CohesionView, CohesionEvent>,
): RoomLink<CohesionInput> => linkRoom('cohesion', listener, isNewerAim);

/** Twelve numbers a cell: its three corners, then its three neighbours. */
export const boardGeometry = async (k: number): Promise<Float32Array> =>
  new Float32Array(new Uint8Array(await call<ArrayBuffer>('cohesion_geometry', { k })).buffer);

export const launchGame = (launch: Launch, confirmed: boolean): Promise<Launched> =>
  call('cohesion_launch', { launch, confirmed });

export const saveGame = (name: string): Promise<void> => call('cohesion_save_game', { name });

export const saveScenario = (name: string): Promise<ItemId> =>
  call('cohesion_save_scenario', { name });

/** The run on the table. False if the player cancels. */
export const exportRun = (): Promise<boolean> => call('cohesion_export_run');

export const exportItem = (kind: ItemKind, id: ItemId): Promise<boolean> =>
  call('cohesion_export_item', { kind, id });

/** What the chosen file turned out to be, or null if the player cancels. */
export const importFile = (): Promise<ItemKind | null> => call('cohesion_import');
