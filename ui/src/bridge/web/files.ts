// Files by the browser's picker or a drop, and to its downloads or a phone's share sheet.
import type { FileId, FileKind, Notice } from '../generated/shell';
import { call } from './rust';

/** A browser may ask before it downloads. */
const DOWNLOAD_WITHIN_MS = 10 * 60_000;

const isPhone = (): boolean => matchMedia('(pointer: coarse)').matches;

const hold = async (file: File): Promise<FileId> => Number(await call((rust) => rust.hold(file)));

export async function openFile(kind: FileKind): Promise<FileId | null> {
  const picker = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  // Phones filter by media type, and would grey out a file whose extension has none, as a backup's.
  if (!isPhone()) picker.accept = await call((rust) => rust.accept(JSON.stringify(kind)));
  // Safari forgets one that is not in the page.
  document.body.append(picker);
  await new Promise((settle) => {
    for (const type of ['change', 'cancel']) picker.addEventListener(type, settle);
    picker.click();
  });
  picker.remove();
  const file = picker.files?.[0];
  return file ? hold(file) : null;
}

export async function saveFile(id: FileId): Promise<boolean> {
  const { name, bytes } = await call((rust) => rust.take(String(id)));
  const type = { png: 'image/png', pdf: 'application/pdf' }[name.split('.').at(-1) ?? ''];
  // A browser would add the extension of any type that it guessed.
  const file = new File([bytes], name, { type: type ?? 'application/octet-stream' });
  if (isPhone() && navigator.canShare?.({ files: [file] })) {
    const refusal = await navigator.share({ files: [file] }).catch((error: DOMException) => error);
    // Any other refusal is of a file that took too long to make, or is of the wrong type.
    if (!refusal || refusal.name === 'AbortError') return !refusal;
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_WITHIN_MS);
  return true;
}

/** Left to itself, a browser would leave the app to show the file. */
export function takeDrops(hear: (notice: Notice) => void): void {
  const hasFile = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes('Files');
  window.addEventListener('dragover', (event) => void (hasFile(event) && event.preventDefault()));
  window.addEventListener('drop', async (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (event.dataTransfer.items[0]?.webkitGetAsEntry()?.isDirectory) {
      const message = `“${file.name}” is a folder. Drop one of the files in it.`;
      return hear({ type: 'dropped', value: { Err: { kind: 'file', message } } });
    }
    hear({ type: 'dropped', value: { Ok: { file: await hold(file), name: file.name } } });
  });
}
