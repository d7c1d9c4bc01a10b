// Written from crates/rooms/src/api by its tests.
import { Lane } from '../lane';
import type { FileId, Merged, Problem, Work } from './shell';

/**
 * Each kind of item has its own.
 */
export type AnySummary = unknown;

export type Deleted = { id: ItemId, 
/**
 * For a solve, its set's.
 */
name: string, deletedMs: number, what: DeletedWhat, };

export type DeletedPage = { things: Array<Deleted>, hasMore: boolean, };

export type DeletedWhat = { "type": "item", kind: ItemKind, } | { "type": "set", solves: number, } | { "type": "solve", ms: number, isDnf: boolean, };

export type Item<S> = { id: ItemId, name: string, createdMs: number, summary: S, };

/**
 * Where a page ended.
 */
export type ItemCursor = [number, ItemId];

/**
 * Random, so that libraries from different devices merge without clashing.
 */
export type ItemId = string;

export type ItemKind = "saved" | "scenario" | "run" | "algorithm" | "design" | "aside";

export type ItemPage<S> = { items: Array<Item<S>>, next: ItemCursor | null, };

export type ItemQuery = { 
/**
 * Part of a name, as `search::fold` compares them.
 */
search: string, after: ItemCursor | null, };

const lane = new Lane();

export const renameItem = (id: ItemId, name: string): Promise<void> => lane.inTurn('RenameItem', { id, name });
export const deleteItem = (id: ItemId): Promise<void> => lane.inTurn('DeleteItem', { id });
export const restoreItem = (id: ItemId): Promise<void> => lane.inTurn('RestoreItem', { id });
/** Gives a room the work that was set aside, and answers with the room. */
export const takeUp = (id: ItemId): Promise<Work> => lane.inTurn('TakeUp', { id });
/** Moves a damaged library aside, and goes on with what can be read of it. */
export const startAfresh = (): Promise<void> => lane.inTurn('StartAfresh', {  });
/** Its preferences, if any, are the ones to use from now on. */
export const importBackup = (file: FileId): Promise<Merged> => lane.inTurn('ImportBackup', { file });
export const listItems = (kind: ItemKind, query: ItemQuery): Promise<ItemPage<AnySummary>> => lane.alongside('ListItems', { kind, query });
export const listDeleted = (pages: number): Promise<DeletedPage> => lane.alongside('ListDeleted', { pages });
/** Why the library cannot be written just now, if it cannot. */
export const libraryTrouble = (): Promise<Problem | null> => lane.alongside('LibraryTrouble', {  });
/** Whether there is anything in it that a player would miss. */
export const hasWork = (): Promise<boolean> => lane.alongside('HasWork', {  });
/** Tries the writes that are waiting, and fails if some still are. */
export const flush = (): Promise<void> => lane.alongside('Flush', {  });
export const dismissRecovery = (recovery: string): Promise<void> => lane.alongside('DismissRecovery', { recovery });
export const exportBackup = (): Promise<FileId> => lane.alongside('ExportBackup', {  });
/** The writes that are waiting, as a backup. */
export const exportUnsaved = (): Promise<FileId> => lane.alongside('ExportUnsaved', {  });
/** What could not be read, as it was. */
export const exportOriginal = (id: ItemId): Promise<FileId> => lane.alongside('ExportOriginal', { id });
