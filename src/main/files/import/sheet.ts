import { InputError } from '../../../shared/errors';
import type { DecimalMark } from '../../../shared/files';
import { formatCount } from '../../../shared/format';
import { CodedRows } from './columns';

export const MAX_CELLS = 40_000_000;
const EDGE_ROWS = 100;
const ROWS_PER_MOVE = 200;
/** Up to here an empty column keeps its place, so that “Column 3” is the third in the user's spreadsheet. */
export const KEPT_COLUMNS = 256;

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
  middle?: CodedRows;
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
  const middle = (sheet.middle ??= new CodedRows());
  for (let at = EDGE_ROWS; at < EDGE_ROWS + ROWS_PER_MOVE; at++) middle.add(rows[at], rowNumbers[at]);
  rows.splice(EDGE_ROWS, ROWS_PER_MOVE);
  rowNumbers.splice(EDGE_ROWS, ROWS_PER_MOVE);
}

/** Puts the cells at place i into column `columns[i]`, closing the gaps far to the right. Other places are dropped. */
export function rearrange(sheet: Sheet, columns: readonly (number | undefined)[]): void {
  const sources: (number | undefined)[] = [];
  const used = columns.flatMap((column, place) => (column === undefined ? [] : { column, place }));
  for (const { column, place } of used.sort((a, b) => a.column - b.column)) {
    while (column < KEPT_COLUMNS && sources.length < column) sources.push(undefined);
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
  const coded = sheet.middle?.columns;
  coded?.splice(0).forEach((column, place) => (coded[targets[place]] = column));
}
