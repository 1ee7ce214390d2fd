import { max } from 'd3-array';
import { FileQuestion, InputError } from '../../../shared/errors';
import type { NamedFile } from '../../../shared/files';
import { counted, listed, quoted } from '../../../shared/format';
import { readDelimited } from './delimited';
import { filledIn } from './header';
import { rowCountOf, type Sheet } from './sheet';
import { checkSize, decodeText, isWorkbook } from './text';
import { namesNotes } from './vocabulary';

function whichSheet(text: string, sheets: Sheet[]): FileQuestion {
  const answers = sheets.map(({ name = '', ...sheet }) => ({
    label: `${name} (${counted(rowCountOf(sheet), 'row')})`,
    reading: { sheets: [name] },
  }));
  return new FileQuestion({ file: sheets[0].file, text, answers });
}

/** One list of names serves all the files of a command, so a file of one sheet need not be named in it. */
function namedSheets(sheets: Sheet[], wanted: readonly string[] = []): Sheet[] {
  if (wanted.length === 0 || sheets.length === 1) return sheets;
  const plain = (name = ''): string => name.normalize().trim().toLowerCase();
  const named = sheets.filter(({ name }) => wanted.some((other) => plain(other) === plain(name)));
  if (named.length > 0) return named;
  throw whichSheet(`No sheet called ${listed(wanted.map(quoted), 'or')} holds anything. Which should be read?`, sheets);
}

/** The sheets of a CSV, TSV, xlsx, xls or ods file that hold anything, or those that the user named. A workbook's can be `compact`. */
export async function readSheets(file: NamedFile, compact = false): Promise<Sheet[]> {
  checkSize(file);
  const sheets = isWorkbook(file)
    ? await (await import('./workbook')).readWorkbook(file, compact)
    : [readDelimited(decodeText(file), file)];
  const filled = sheets.filter((sheet) => sheet.rows.length > 0);
  if (filled.length === 0)
    throw new InputError('The file is empty. Choose another, or save it again.', { file: file.name });
  return namedSheets(filled, file.sheets).map((sheet) => ({
    ...sheet,
    decimal: file.decimal,
    otherSheets: filled.flatMap((other) => (other === sheet ? [] : (other.name ?? []))),
  }));
}

/** How well a sheet suits a reader. Only the order of the numbers matters. */
export type SheetFit = (sheet: Sheet) => number;

const isTable: SheetFit = ({ rows }) => Number(rows.slice(0, 100).filter((row) => filledIn(row) > 1).length > 1);

/** The sheet that suits best. Hidden sheets and those named as notes lose a tie; any other tie is asked about. */
export async function readSheet(file: NamedFile, fit = isTable): Promise<Sheet> {
  let sheets = await readSheets(file);
  for (const test of [fit, ({ name = '', isHidden }: Sheet) => Number(!isHidden && !namesNotes(name))]) {
    if (sheets.length === 1) break;
    const fits = sheets.map(test);
    sheets = sheets.filter((_, index) => fits[index] === max(fits));
  }
  if (sheets.length > 1) throw whichSheet('Several sheets could be meant. Which should be read?', sheets);
  return sheets[0];
}

/** Says which sheet was read, where there was a choice. */
export function sheetNotes(name: string | undefined, otherSheets: readonly string[] = []): string[] {
  return otherSheets.length > 0 ? [`Read the sheet “${name}”, not ${listed(otherSheets.map(quoted), 'or')}.`] : [];
}
