import { mkdtempSync, openSync, readSync, rmSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { newDesktop } from '../../tests/support/app';

/** A desktop whose pixels can be read, from the XWD file that Xvfb draws into. */
export async function watchedDesktop(env = {}) {
  const folder = mkdtempSync('/dev/shm/turnery-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const desktop = await newDesktop({ env, xvfb: ['-fbdir', folder] });
  const file = openSync(`${folder}/Xvfb_screen0`);
  const bytesAt = (position) => {
    const bytes = Buffer.alloc(4);
    readSync(file, bytes, { position });
    return bytes;
  };
  const [header, row, colours] = [0, 48, 76].map((field) => bytesAt(field).readUInt32BE());
  const pixel = (x, y) => {
    const [blue, green, red] = bytesAt(header + 12 * colours + y * row + 4 * x);
    return { red, green, blue };
  };
  return { desktop, pixel };
}
