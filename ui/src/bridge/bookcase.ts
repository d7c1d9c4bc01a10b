import { call, hear } from './call';
import type { RoomListener } from './queue';
import { linkRoom, type RoomLink } from './room';
import type { BookcaseEvent } from './types/BookcaseEvent';
import type { BookcaseExport } from './types/BookcaseExport';
import type { BookcaseInput } from './types/BookcaseInput';
import type { BookcaseView } from './types/BookcaseView';
import type { ItemId } from './types/ItemId';

const isBrowsing = (input: BookcaseInput): boolean =>
  input.type === 'books' && input.input.type === 'browse';

const isDraggingColour = (input: BookcaseInput): boolean =>
  input.type === 'edit' && input.edit.type === 'paint' && input.edit.continuing;

export const linkBookcase = (
  listener: RoomListener<BookcaseView, BookcaseEvent>,
): RoomLink<BookcaseInput> =>
  linkRoom('bookcase', listener, (previous, next) =>
    [isBrowsing, isDraggingColour].some((is) => is(previous) && is(next)),
  );

export const saveDesign = (name: string): Promise<ItemId> => call('bookcase_save', { name });

export const loadDesign = (id: ItemId): Promise<void> => call('bookcase_load', { id });

export const openCode = (code: string): Promise<void> => call('bookcase_open_code', { code });

/** Reads the file that was last dropped on the window, or asks for one. False if there is none. */
export const importBooks = (dropped: boolean): Promise<boolean> =>
  call('bookcase_import', { dropped });

export const onFileDropped = (handle: () => void): Promise<() => void> =>
  hear('file-dropped', handle);

/** False if the user cancels. */
export const exportDesign = (what: BookcaseExport): Promise<boolean> =>
  call('bookcase_export', { what });

export const savePicture = (png: Uint8Array): Promise<boolean> =>
  call('bookcase_save_picture', { png });
