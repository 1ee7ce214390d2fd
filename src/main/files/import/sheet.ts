import { max, range, sum } from 'd3-array';
import { InputError } from '../../../shared/errors';
import type { DecimalMark } from '../../../shared/files';
import { formatCount } from '../../../shared/format';
import { CodedRows } from './columns';

export const MAX_CELLS = 40_000_000;
const EDGE_ROWS = 100;
const ROWS_PER_MOVE = 200;
/** Up to here an empty column keeps its place, so that “Column 3” is the third in the user's spreadsheet. */
const KEPT_COLUMNS = 256;

/** A grid of trimmed text without its empty rows. Rows can differ in length. */
export interface Sheet {
  file: string;
  /** Only a workbook's sheets have names. */
  name?: string;
  isHidden?: boolean;
  /** The workbook's other sheets that hold anything. */
  otherSheets?: string[];
  rows: string[][];
  /** Each row's number as a spreadsheet shows it. */
  rowNumbers: number[];
  /** Absent in a workbook. */
  delimiter?: string;
  /** What the user has said about the file's numbers. */
  decimal?: DecimalMark;
  /** The text stops in the middle of its last row. */
  endsAbruptly?: boolean;
  /** Only where a reader asked for a compact sheet: the rows between the first hundred and the last hundred or more. */
  middle?: CodedRows[];
}

export function tooManyCells(file: string): InputError {
  return new InputError(
    `The file has more than ${formatCount(MAX_CELLS)} cells. Split it, or remove columns that you do not need.`,
    { file },
  );
}

/** With `compact`, a long sheet keeps only its first and last rows as text, and the others in `middle`. */
export function addRow(sheet: Sheet, row: string[], rowNumber: number, compact: boolean): void {
  const { rows, rowNumbers } = sheet;
  rows.push(row);
  rowNumbers.push(rowNumber);
  if (!compact || rows.length < 2 * EDGE_ROWS + ROWS_PER_MOVE) return;
  const [middle] = (sheet.middle ??= [new CodedRows()]);
  for (let at = EDGE_ROWS; at < EDGE_ROWS + ROWS_PER_MOVE; at++) middle.add(rows[at], rowNumbers[at]);
  rows.splice(EDGE_ROWS, ROWS_PER_MOVE);
  rowNumbers.splice(EDGE_ROWS, ROWS_PER_MOVE);
}

export const rowCountOf = ({ rows, middle = [] }: Pick<Sheet, 'rows' | 'middle'>): number =>
  rows.length + sum(middle, ({ length }) => length);

export const codedWidthOf = ({ middle = [] }: Pick<Sheet, 'middle'>): number =>
  max(middle, ({ columns }) => columns.length) ?? 0;

/** One compact sheet from its halves. `shift` is added to the numbers of the second's rows. */
export function joinHalves(first: Sheet, second: Sheet, shift = 0): Sheet {
  const rows = [...first.rows, ...second.rows];
  const rowNumbers = [...first.rowNumbers, ...second.rowNumbers.map((number) => number + shift)];
  const [before, after] = [first.middle ?? [], second.middle ?? []];
  for (const block of after) for (let row = 0; row < block.length; row++) block.rowNumbers[row] += shift;
  if (before.length + after.length === 0) return { ...first, rows, rowNumbers };
  // The rows of text that are no longer at an edge, in the order of the file.
  const seam = new CodedRows();
  const end = after.length > 0 ? first.rows.length + EDGE_ROWS : rows.length - EDGE_ROWS;
  const numbers = rowNumbers.splice(EDGE_ROWS, end - EDGE_ROWS);
  rows.splice(EDGE_ROWS, end - EDGE_ROWS).forEach((row, at) => seam.add(row, numbers[at]));
  return { ...first, rows, rowNumbers, middle: [...before, seam, ...after].filter(({ length }) => length > 0) };
}

/** A spreadsheet can save thousands of empty columns before one stray cell. Up to `spared` of them may stay. */
export function closeGaps(sheet: Sheet, spared: number = KEPT_COLUMNS): void {
  const width = sheet.rows.reduce((widest, { length }) => Math.max(widest, length), codedWidthOf(sheet));
  if (width <= KEPT_COLUMNS) return;
  const filled = range(width).map((at) => (sheet.middle?.some(({ columns }) => at in columns) ? at : undefined));
  for (const row of sheet.rows) row.forEach((text, column) => text && (filled[column] = column));
  if (filled.filter((column) => column === undefined).length > spared) rearrange(sheet, filled);
}

/** Puts the cells at place i into column `columns[i]`, closing the gaps beyond column `kept`. Other places are dropped. */
export function rearrange(sheet: Sheet, columns: readonly (number | undefined)[], kept = KEPT_COLUMNS): void {
  const sources: (number | undefined)[] = [];
  const used = columns.flatMap((column, place) => (column === undefined ? [] : { column, place }));
  for (const { column, place } of used.sort((a, b) => a.column - b.column)) {
    while (column < kept && sources.length < column) sources.push(undefined);
    sources.push(place);
  }
  if (sources.length === columns.length && sources.every((source, place) => source === place)) return;
  const targets: number[] = [];
  sources.forEach((source, target) => source !== undefined && (targets[source] = target));
  sheet.rows = sheet.rows.map((row) => {
    const moved: string[] = [];
    row.forEach((text, place) => {
      if (text === '') return;
      while (moved.length < targets[place]) moved.push('');
      moved[targets[place]] = text;
    });
    return moved;
  });
  for (const { columns: coded } of sheet.middle ?? [])
    coded.splice(0).forEach((column, place) => (coded[targets[place]] = column));
}
