import { Readable } from 'node:stream';
import { FIRST_SHARE } from '../second-thread';
import type { Archive } from '../zip';

export type Half = 'first' | 'second';

/** Only a row that states its number can start a half. */
const ROW = Buffer.from('<row r="');

/** The XML before or from the first row past byte `from`, with the tags that make it a whole sheet again. */
async function* cut(
  pieces: AsyncIterable<Buffer>,
  from: number,
  half: Half,
): AsyncGenerator<Buffer | string, void, void> {
  let [held, passed, isPast]: [Buffer, number, boolean] = [Buffer.alloc(0), 0, false];
  for await (const piece of pieces) {
    if (isPast) {
      yield piece;
      continue;
    }
    const bytes = Buffer.concat([held, piece]);
    const at = bytes.indexOf(ROW, Math.max(0, from - passed));
    const end = at >= 0 ? at : Math.max(0, bytes.length - ROW.length);
    [held, passed, isPast] = [bytes.subarray(end), passed + end, at >= 0];
    if (half === 'first') yield bytes.subarray(0, end);
    if (isPast && half === 'first') return yield '</sheetData></worksheet>';
    if (isPast) yield* ['<worksheet><sheetData>', held];
  }
  if (half === 'first') yield held;
}

/** An archive that holds only one half of this sheet. */
export function halved(archive: Archive, path: string, half: Half): Archive {
  const entry = archive.get(path);
  if (!entry) return archive;
  const open = async (): Promise<Readable> =>
    Readable.from(cut(await entry.open(), Math.floor(FIRST_SHARE * entry.size), half), { objectMode: false });
  return new Map([[path, { ...entry, open }]]);
}
