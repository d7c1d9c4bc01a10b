import { call, hear } from './call';
import type { DeletedPage } from './types/DeletedPage';
import type { ItemId } from './types/ItemId';
import type { ItemKind } from './types/ItemKind';
import type { ItemPage } from './types/ItemPage';
import type { ItemQuery } from './types/ItemQuery';
import type { Merged } from './types/Merged';
import type { Problem } from './types/Problem';
import type { Work } from './types/Work';

export const listItems = <Summary>(kind: ItemKind, query: ItemQuery): Promise<ItemPage<Summary>> =>
  call('library_list', { kind, query });

export const renameItem = (id: ItemId, name: string): Promise<void> =>
  call('library_rename', { id, name });

export const deleteItem = (id: ItemId): Promise<void> => call('library_delete', { id });

export const restoreItem = (id: ItemId): Promise<void> => call('library_restore', { id });

export const listDeleted = (pages: number): Promise<DeletedPage> =>
  call('library_deleted', { pages });

/** Gives a room the work that was set aside, and resolves to the room. */
export const takeUp = (id: ItemId): Promise<Work> => call('library_take_up', { id });

/** Saves what could not be read as a file. False if the player cancels. */
export const exportOriginal = (id: ItemId): Promise<boolean> =>
  call('library_export_original', { id });

/** Saves the writes that are waiting as a backup. False if the player cancels. */
export const exportUnsaved = (): Promise<boolean> => call('library_export_unsaved');

/** Moves a damaged library aside, and goes on with what can be read of it. */
export const startAfresh = (): Promise<void> => call('library_start_afresh');

/** False if the player cancels. */
export const exportBackup = (): Promise<boolean> => call('library_export_backup');

/** Null if the player cancels. */
export const importBackup = (): Promise<Merged | null> => call('library_import_backup');

/** Reports why nothing is being saved, now and whenever that changes. */
export function onLibraryTrouble(handle: (problem: Problem | null) => void): void {
  void hear('library-trouble', handle).then(async () => handle(await libraryTrouble()));
}

/** Reports what was recovered or set aside, until each notice is dismissed. */
export function onLibraryNotices(handle: (notices: string[]) => void): void {
  void hear('library-notices', handle).then(async () => handle(await call('library_notices')));
}

export const dismissNotice = (notice: string): Promise<void> => call('library_dismiss', { notice });

/** Why the library cannot be written just now, if it cannot. */
export const libraryTrouble = (): Promise<Problem | null> => call('library_trouble');
