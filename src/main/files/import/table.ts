import { sum } from 'd3-array';
import { InputError, type Place } from '../../../shared/errors';
import type { DecimalMark, NamedFile } from '../../../shared/files';
import { extentOf, filledIn, findHeader, findHeadings, findListStart, ROWS_SEARCHED } from './header';
import type { NumberClues } from './numbers';
import { MAX_CELLS, type Sheet } from './sheet';
import { readSheet, type SheetFit } from './sheets';

/** A sheet under its header. Every row is as long as the header, whose headings can be blank or repeated. */
export interface TextTable {
  file: string;
  sheet?: string;
  otherSheets?: string[];
  delimiter?: string;
  decimal?: DecimalMark;
  /** The titles and notes above the header. */
  titles: string[];
  header: string[];
  rows: string[][];
  rowNumbers: number[];
}

const FREE_CELLS = 3_000_000;
/** In a survey of many lists, each participant answers as little as one column in a hundred. */
const MAX_PADDING = 200;

export function refuseCutOff(sheet: Sheet): void {
  if (!sheet.endsAbruptly) return;
  throw new InputError(
    'The file stops in the middle of this row, so it seems to be cut off. Export it again or, if the row is complete, end it with a line break.',
    { file: sheet.file, row: sheet.rowNumbers.at(-1) },
  );
}

/**
 * R's write.table puts no heading over the row names. In “p1,blafe,5,5”, a decimal comma spills into a fourth column.
 */
function alignHeader(header: string[], { rows, rowNumbers, file, delimiter }: Sheet): string[] {
  if (!delimiter) return header;
  const hasRowNames = rows.every(
    (row, index) => row.length === header.length + 1 && (index > ROWS_SEARCHED || row[0] === String(index + 1)),
  );
  if (hasRowNames && rows.length > 1) return ['', ...header];
  const spilled = rows.findIndex((row) => row.length > header.length && /^\d+$/.test(row[header.length]));
  if (delimiter !== ',' || spilled < 0) return header;
  throw new InputError(
    'The row has more cells than the header. If a number has a decimal comma, use a point, or save the file with semicolons; otherwise give every column a heading.',
    { file, row: rowNumbers[spilled] },
  );
}

/** Rows are padded to one width, which must not cost far more than the cells that hold something. */
function widthOf(header: string[], { rows, rowNumbers, file, name }: Sheet): number {
  const filled = rows.reduce((widest, row) => Math.max(widest, extentOf(row)), 0);
  const isAffordable = (width: number): boolean =>
    rows.length * width <= FREE_CELLS || rows.length * width <= Math.min(MAX_CELLS, MAX_PADDING * sum(rows, filledIn));
  // If that is too much, columns that have a heading and nothing below it are dropped.
  const width = [Math.max(filled, extentOf(header)), filled].find(isAffordable);
  if (width !== undefined) return width;
  throw new InputError('This row is far wider than the others. Delete the cells to the right of the table.', {
    file,
    sheet: name,
    row: rowNumbers[rows.findIndex((row) => extentOf(row) === filled)],
  });
}

export function tableOf(sheet: Sheet, headerRow = findHeader(sheet)): TextTable {
  const body = { ...sheet, rows: sheet.rows.slice(headerRow + 1), rowNumbers: sheet.rowNumbers.slice(headerRow + 1) };
  const header = alignHeader(sheet.rows[headerRow], body);
  const width = widthOf(header, body);
  const fit = (row: string[]): string[] =>
    row.length === width ? row : Array.from({ length: width }, (_, column) => row[column] ?? '');
  return {
    file: sheet.file,
    sheet: sheet.name,
    otherSheets: sheet.otherSheets,
    delimiter: sheet.delimiter,
    decimal: sheet.decimal,
    titles: sheet.rows.slice(0, headerRow).map((row) => row.filter(Boolean).join(' ')),
    header: fit(header),
    rows: body.rows.map(fit),
    rowNumbers: body.rowNumbers,
  };
}

/** The table under the first row whose headings, as `keyOf` writes them, pass the test. */
export function tableWith(sheet: Sheet, test: (keys: string[]) => boolean): TextTable | undefined {
  const header = findHeadings(sheet, test);
  if (header < 0) return undefined;
  refuseCutOff(sheet);
  return tableOf(sheet, header);
}

/** A list of words, which need not have a header. Where it has none, every heading is ''. */
export function listOf(sheet: Sheet): TextTable {
  const { row, isHeader } = findListStart(sheet);
  if (isHeader) {
    refuseCutOff(sheet);
    return tableOf(sheet, row);
  }
  const [rows, rowNumbers] = [sheet.rows.toSpliced(row, 0, []), sheet.rowNumbers.toSpliced(row, 0, 0)];
  return { ...tableOf({ ...sheet, rows, rowNumbers, delimiter: undefined }, row), delimiter: sheet.delimiter };
}

/** A file's table. Read its numbers with `readNumbers`, which understands decimal commas. */
export async function readTable(file: NamedFile, fit?: SheetFit): Promise<TextTable> {
  const sheet = await readSheet(file, fit);
  refuseCutOff(sheet);
  return tableOf(sheet);
}

export function numberCluesOf({ file, delimiter, decimal, header, rows }: TextTable): NumberClues {
  return { file, delimiter, decimal, columns: () => header.map((_, column) => rows.map((row) => row[column])) };
}

/** Where a heading is, as written or else in any letter case; −1 if nowhere. */
export function findColumn(header: readonly string[], name: string): number {
  const exact = header.indexOf(name);
  return exact >= 0 ? exact : header.findIndex((heading) => heading.toLowerCase() === name.trim().toLowerCase());
}

export function placeOf({ file, sheet, rowNumbers }: TextTable, row: number): Place {
  return { file, sheet, row: rowNumbers[row] };
}
