import { reordered, type Cell, type Table } from './table';

export interface Sort {
  /** A column's key. */
  key: string;
  direction: 1 | -1;
}

/** Sorts “p2” before “p10”. */
export const collator = new Intl.Collator('en', { numeric: true });

/** The row numbers in the order of one column. Numbers come before text, and blanks last either way. */
export function sortedRows(rows: Cell[][], column: number, direction: 1 | -1): number[] {
  const cells = rows.map((row) => row[column]);
  const numbers: number[] = [];
  const texts: number[] = [];
  const blanks: number[] = [];
  cells.forEach((cell, row) => {
    if (typeof cell === 'number') (Number.isNaN(cell) ? blanks : numbers).push(row);
    else (cell ? texts : blanks).push(row);
  });
  numbers.sort((a, b) => direction * ((cells[a] as number) - (cells[b] as number)));
  texts.sort((a, b) => direction * collator.compare(cells[a] as string, cells[b] as string));
  return numbers.concat(texts, blanks);
}

export function sortedTable(table: Table, sort: Sort | undefined): Table {
  const column = table.columns.findIndex(({ key }) => key === sort?.key);
  return sort && column >= 0 ? reordered(table, sortedRows(table.rows, column, sort.direction)) : table;
}
