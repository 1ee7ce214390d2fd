import { InputError } from '../../../shared/errors';
import type { Provenance } from '../../../shared/files';
import { formatCell, formatCount } from '../../../shared/format';
import { isNumeric, type Column, type Table } from '../../../shared/table';
import { distinctSlugs, fileNameOf } from './names';
import { writeWorkbook, type Sheet, type Style } from './workbook';

const MAX_SHEET_ROWS = 1_048_570;
const MAX_SHEET_NAME = 31;
const ROWS_MEASURED = 500;

/** `data` is a header of keys and rows, for programs to read. `paper` is an APA table with its title and note. */
export type SheetLayout = 'data' | 'paper';

/** How Excel shows a number. The cell keeps its full precision. */
function numberFormat(value: number, { format, digits }: Column): string | undefined {
  const decimals = (fallback: number): string => '.'.padEnd((digits ?? fallback) + 1, '0').replace(/\.$/, '');
  if (format === 'p') return '[<0.001]"< .001";.000';
  if (format === 'r') return digits === 0 ? '0' : `${decimals(2)};"−"${decimals(2)}`;
  if (format === 'percent') return `0${decimals(1)}%`;
  if (format !== 'number') return undefined;
  return digits === undefined && value !== 0 && Math.abs(value) < 0.01 ? '0.0E+00' : `0${decimals(3)}`;
}

type Content = Omit<Sheet, 'name' | 'widths'>;

function dataSheet({ columns, rows }: Table): Content {
  const styleOf = (row: number): Style | undefined => (row === 0 ? { font: 'bold' } : undefined);
  return { rows: [columns.map(({ key }) => key), ...rows], frozen: 1, styleOf };
}

function paperSheet({ title, number, columns, rows, note }: Table): Content {
  const all = [
    [number ? `Table ${number}. ${title}` : title],
    columns.map(({ key, label = key }) => label),
    ...rows,
    ...(note ? [[`Note. ${note}`]] : []),
  ];
  const last = rows.length + 1;
  const styleOf = (row: number, index: number): Style | undefined => {
    if (row === 0) return { font: 'italic' };
    if (row > last) return undefined;
    const cell = all[row][index];
    return {
      align: isNumeric(columns[index]) ? 'right' : 'left',
      rules: row === 1 ? 'both' : row === last ? 'below' : 'none',
      format: typeof cell === 'number' ? numberFormat(cell, columns[index]) : undefined,
    };
  };
  return { rows: all, frozen: 2, hideGrid: true, styleOf };
}

function sheetOf(table: Table, name: string, layout: SheetLayout): Sheet {
  if (table.rows.length > MAX_SHEET_ROWS) {
    throw new InputError(
      `“${table.title}” has ${formatCount(table.rows.length)} rows, more than a sheet can hold. Export it as CSV.`,
    );
  }
  const isData = layout === 'data';
  const sample = table.rows.slice(0, ROWS_MEASURED);
  const widths = table.columns.map((column, index) => {
    const heading = isData ? column.key : (column.label ?? column.key);
    const lengths = sample.map((row) => formatCell(row[index], column).length);
    return Math.min(60, Math.max(8, heading.length, ...lengths) + 3);
  });
  return { name, widths, ...(isData ? dataSheet(table) : paperSheet(table)) };
}

/** A sheet per table, then one that says what made them. */
export function toXlsx(tables: Table[], provenance: Provenance, layout: SheetLayout): Uint8Array {
  const [lastName, ...names] = distinctSlugs(['provenance', ...tables.map(fileNameOf)], MAX_SHEET_NAME);
  const contents = tables.map(({ title, note }, index) => [names[index], note ? `${title}. ${note}` : title]);
  const last = { name: lastName, rows: [...provenance, [], ...contents], widths: [32, 100] };
  return writeWorkbook([...tables.map((table, index) => sheetOf(table, names[index], layout)), last]);
}
