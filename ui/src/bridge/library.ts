import { call, hear } from './call';
import type { ItemId } from './types/ItemId';
import type { ItemKind } from './types/ItemKind';
import type { ItemPage } from './types/ItemPage';
import type { ItemQuery } from './types/ItemQuery';
import type { Merged } from './types/Merged';
import type { Problem } from './types/Problem';

export const listItems = <Summary>(kind: ItemKind, query: ItemQuery): Promise<ItemPage<Summary>> =>
  call('library_list', { kind, query });

export const renameItem = (id: ItemId, name: string): Promise<void> =>
  call('library_rename', { id, name });

export const deleteItem = (id: ItemId): Promise<void> => call('library_delete', { id });

export const restoreItem = (id: ItemId): Promise<void> => call('library_restore', { id });

/** False if the player cancels. */
export const exportBackup = (): Promise<boolean> => call('library_export_backup');

/** Null if the player cancels. */
export const importBackup = (): Promise<Merged | null> => call('library_import_backup');

/** Reports why nothing is being saved, now and whenever that changes. */
export function onLibraryTrouble(handle: (problem: Problem | null) => void): void {
  void hear('library-trouble', handle).then(async () => handle(await call('library_trouble')));
}
