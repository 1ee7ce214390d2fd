import { addRow, MAX_CELLS, rearrange, type Sheet, tooManyCells } from '../sheet';

const DAY_MS = 86_400_000;
/** Excel's day number of 1970-01-01. */
const UNIX_DAY = 25_569;

export type NumberWriter = (value: number) => string;

function dateText(date: Date): string {
  return date.toISOString().slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
}

/** A number format is heeded only where the bare number would mislead: in dates, and in codes such as 007. */
export function numberWriter(format: string, from1904: boolean): NumberWriter | undefined {
  if (/^00+$/.test(format))
    return (value) => String(value).padStart(Number.isInteger(value) && value >= 0 ? format.length : 0, '0');
  if (!/[dmyhs]/i.test(format.replace(/"[^"]*"|[\\_*].|\[[^\]]*\]/g, ''))) return undefined;
  return (value) => {
    const date = new Date(Math.round(((value + (from1904 ? 1462 : 0) - UNIX_DAY) * DAY_MS) / 1000) * 1000);
    return value >= 0 && date.getUTCFullYear() < 10_000 ? dateText(date) : String(value);
  };
}

/** Gathers a sheet cell by cell. Columns are held in the order in which they turn up, so an empty one costs nothing. */
export class SheetBuilder {
  private readonly places: number[] = [];
  private readonly columns: number[] = [];
  private row: string[] = [];

  constructor(
    private readonly sheet: Sheet,
    private readonly compact: boolean,
    /** The cells of the whole workbook so far. */
    private readonly count: { cells: number },
  ) {}

  set(column: number, text: string): void {
    const tidied = (text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text).trim();
    if (tidied === '') return;
    const place = (this.places[column] ??= this.columns.push(column) - 1);
    while (this.row.length < place) this.row.push('');
    this.row[place] = tidied;
  }

  endRow(rowNumber: number, repeats = 1): void {
    const { sheet, row } = this;
    if (row.length === 0) return;
    if ((this.count.cells += row.length * repeats) > MAX_CELLS) throw tooManyCells(sheet.file);
    for (let repeat = 0; repeat < repeats; repeat++) addRow(sheet, row, rowNumber + repeat, this.compact);
    this.row = [];
  }

  /** A half keeps its gaps, which the other half may fill. */
  finish(isHalf = false): Sheet {
    rearrange(this.sheet, this.columns, isHalf ? Infinity : undefined);
    return this.sheet;
  }
}

export type NewSheet = (name: string, isHidden: boolean) => SheetBuilder;
