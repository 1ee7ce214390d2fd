import { InputError } from '../../../../shared/errors';
import type { NamedFile } from '../../../../shared/files';
import { isWorthHalving, readHalves } from '../second-thread';
import { closeGaps, joinHalves, type Sheet } from '../sheet';
import { isZip } from '../text';
import { openZip } from '../zip';
import { type NewSheet, SheetBuilder } from './cells';
import type { Half } from './halves';
import { readOds } from './ods';
import { readXlsx } from './xlsx';

/** The XML of a cell is some 40 bytes, and is never held whole. */
const MAX_XML_MB = 2048;

export async function readSheetsOf(file: NamedFile, compact: boolean, half?: Half): Promise<Sheet[]> {
  const count = { cells: 0 };
  const newSheet: NewSheet = (name, isHidden) =>
    new SheetBuilder({ file: file.name, name, isHidden, rows: [], rowNumbers: [] }, compact, count);
  try {
    const archive = isZip(file) ? await openZip(file, MAX_XML_MB) : undefined;
    if (archive && half) return (await readXlsx(archive, newSheet, half)) ?? [];
    const sheets = archive && ((await readXlsx(archive, newSheet)) ?? (await readOds(archive, newSheet, file.name)));
    return sheets ?? (await (await import('./binary')).readBinary(file, newSheet));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      /password|encrypt/i.test(String(error))
        ? 'The workbook is protected by a password. Save a copy without one.'
        : 'This is not a workbook, or it is damaged. Save it again as xlsx or CSV.',
      { file: file.name },
    );
  }
}

export async function readWorkbook(file: NamedFile, compact: boolean): Promise<Sheet[]> {
  const entries = compact && isZip(file) ? [...(await openZip(file, MAX_XML_MB))] : [];
  const halves =
    entries.some(([path, { size }]) => /^xl\/worksheets\/[^/]*\.xml$/.test(path) && isWorthHalving(size)) &&
    (await readHalves(() => readSheetsOf(file, true, 'first'), { workbook: file }));
  if (!halves || halves[0].length === 0) return readSheetsOf(file, compact);
  const sheets = halves[0].map((first, index) => joinHalves(first, halves[1][index]));
  for (const sheet of sheets) closeGaps(sheet, 0);
  return sheets;
}
