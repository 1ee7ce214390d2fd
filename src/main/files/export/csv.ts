import { range } from 'd3-array';
import { guardFormula } from '../../../shared/formula-guard';
import type { Cell, LazyTable, Table } from '../../../shared/table';

const needsQuotes = /[",\r\n]|^\s|\s$/;
const [COMMA, NEWLINE] = [44, 10];
const MOST_REMEMBERED = 2 ** 16;

function quote(text: string): string {
  return needsQuotes.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Cells go straight into bytes: joining a million lines of text takes three times as long. */
class CsvWriter {
  private bytes = Buffer.allocUnsafeSlow(1024);
  private length = 0;
  private readonly written = new Map<string, string>();

  constructor(private readonly writeText: (text: string) => string) {}

  add(text: string, end: number): void {
    if (this.length + 3 * text.length >= this.bytes.length)
      this.bytes = Buffer.concat([this.bytes], 2 * (this.length + 3 * text.length));
    const { bytes } = this;
    let { length } = this;
    let at = 0;
    for (; at < text.length && text.charCodeAt(at) < 128; at++) bytes[length++] = text.charCodeAt(at);
    if (at < text.length) length = this.length + bytes.write(text, this.length);
    bytes[length] = end;
    this.length = length + 1;
  }

  textOf(cell: Cell): string {
    // The same digits as `${cell}` gives, in half the time: that would also keep each text in a cache.
    if (typeof cell === 'number' && Number.isFinite(cell) && !Number.isInteger(cell)) return JSON.stringify(cell);
    if (typeof cell !== 'string') return cell === null || Number.isNaN(cell) ? '' : `${cell}`;
    let text = this.written.get(cell);
    if (text === undefined) {
      text = this.writeText(cell);
      if (this.written.size < MOST_REMEMBERED) this.written.set(cell, text);
    }
    return text;
  }

  finish(): Buffer {
    return this.bytes.subarray(0, this.length);
  }
}

/** Excel needs a byte order mark to read IPA, and must not run a cell as a formula. Programs get every cell as it is. */
export function csvBytes({ fields, rows }: LazyTable, isForSpreadsheet: boolean): Buffer {
  const writer = new CsvWriter(isForSpreadsheet ? (text) => quote(guardFormula(text)) : quote);
  writer.add((isForSpreadsheet ? '\ufeff' : '') + fields.map(({ key }) => writer.textOf(key)).join(), NEWLINE);
  const cells = fields.map(({ of }) => of);
  for (let index = 0; index < rows.length; index++)
    for (let column = 0; column < cells.length; column++)
      writer.add(writer.textOf(cells[column](rows[index])), column + 1 < cells.length ? COMMA : NEWLINE);
  return writer.finish();
}

function lazily({ id, title, columns, rows }: Table): LazyTable {
  const fields = columns.map((column, at) => ({ ...column, of: (row: number) => rows[row][at] ?? null }));
  return { id, title, fields, rows: range(rows.length) };
}

export const toExactCsv = (table: Table): Buffer => csvBytes(lazily(table), false);

export const toCsv = (table: Table): string => toExactCsv(table).toString();

export const toSpreadsheetCsv = (table: Table): Uint8Array => csvBytes(lazily(table), true);
