import { buffer } from 'node:stream/consumers';
import type { Readable } from 'node:stream';
import yauzl from 'yauzl';
import { InputError } from '../../../shared/errors';
import { MAX_FILES, type NamedFile } from '../../../shared/files';
import { MAX_FILE_MB } from './text';

/** Tables shrink some tenfold. Only padding shrinks by hundreds. */
const MAX_RATIO = 200;

/** Each file of an archive by its path. The stream fails if the file is larger than the archive says. */
export type Archive = Map<string, { size: number; open(): Promise<Readable> }>;

function damaged(file: string): InputError {
  return new InputError('The file is damaged, cut off or locked with a password. Download or save it again.', { file });
}

/** Lists an archive, unless it is a zip bomb. */
export async function openZip({ name, bytes }: NamedFile, maxMegabytes: number): Promise<Archive> {
  const archive: Archive = new Map();
  let room = Math.min(maxMegabytes * 2 ** 20, 2 ** 24 + MAX_RATIO * bytes.length);
  try {
    const zip = await yauzl.fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    for await (const entry of zip.eachEntry()) {
      if ((room -= entry.uncompressedSize) < 0 || archive.size > MAX_FILES) break;
      if (!entry.fileName.endsWith('/'))
        archive.set(entry.fileName, { size: entry.uncompressedSize, open: () => zip.openReadStreamPromise(entry) });
    }
  } catch {
    throw damaged(name);
  }
  if (room >= 0 && archive.size <= MAX_FILES) return archive;
  throw new InputError('The file is too large once unpacked. Save the table that you need as CSV.', { file: name });
}

/** The files of an archive, to be read as the user said of the whole. */
export async function filesInZip(file: NamedFile): Promise<NamedFile[]> {
  const files: NamedFile[] = [];
  for (const [name, entry] of await openZip(file, MAX_FILE_MB)) {
    const bytes = await entry
      .open()
      .then(buffer)
      .catch(() => Promise.reject(damaged(file.name)));
    files.push({ ...file, name, bytes });
  }
  return files;
}
