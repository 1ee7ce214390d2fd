import { max, mean, sum } from 'd3-array';
import { counted, someOf } from '../../../shared/format';
import { isNumber, readNumber } from './numbers';
import type { TextTable } from './table';
import { namesSummary } from './vocabulary';

const MAX_FOOT_ROWS = 8;
const ROWS_COMPARED = 200;

/** Whether a cell holds the sum or the mean of the numbers above it, to the digits that it shows. */
function summarizes(text: string, above: string[]): boolean {
  const [value, values] = [readNumber(text), above.map(readNumber)];
  const tolerance = 0.51 * 10 ** -(/[.,](\d+)$/.exec(text)?.[1].length ?? 0);
  const isNear = (other = NaN): boolean => Math.abs(value - other) <= tolerance;
  return (isNear(sum(values)) && value > max(values)!) || (isNear(mean(values)) && !values.includes(value));
}

const labelIn = (row: string[]): number => row.findIndex((text) => text.length < 40 && namesSummary(text));

/**
 * “total” can be the last word of a list, so the row must also add up, have a gap or look unlike the rest, as “Total”
 * under “p12” does. A row without such a label must both add up and have a gap.
 */
function isTotal(rows: string[][], index: number): boolean {
  const row = rows[index];
  const label = labelIn(row);
  const near = rows.slice(Math.max(0, index - ROWS_COMPARED), index);
  const always = (column: number, test: (text: string) => boolean): boolean =>
    near.every((above) => test(above[column]));
  const hasGap = row.some((text, column) => text === '' && always(column, (above) => above !== '' && !isNumber(above)));
  if (label < 0 ? !hasGap : rows.some((other) => other !== row && other[label] === row[label])) return false;

  const cellsAbove = (column: number): string[] => rows.slice(0, index).map((above) => above[column]);
  const numeric = [...row.keys()].filter((column) => isNumber(row[column]));
  const addsUp = (column: number): boolean => summarizes(row[column], cellsAbove(column));
  if (label < 0) return numeric.length > 0 && numeric.every(addsUp);
  const isUnlike =
    always(label, (text) => /\d/.test(text)) ||
    (/^\p{Lu}/u.test(row[label]) && always(label, (text) => !/^\p{Lu}/u.test(text)));
  return hasGap || isUnlike || numeric.some(addsUp);
}

/** Leaves out the Total and Mean rows at a table's foot, and the header where two tables were pasted together. */
export function withoutTotals(table: TextTable): { table: TextTable; notes: string[] } {
  const { header, rows, rowNumbers } = table;
  let end = rows.length;
  for (let index = rows.length - 1; index >= Math.max(2, rows.length - MAX_FOOT_ROWS); index--) {
    if (isTotal(rows, index)) end = index;
    else if (labelIn(rows[index]) < 0 && rows[index].filter(Boolean).length > 1) break;
  }
  const isData = rows.map((row, index) => index < end && row.some((text, column) => text !== header[column]));
  const leftOut = rowNumbers.filter((_, index) => !isData[index]).map(String);
  if (leftOut.length === 0) return { table, notes: [] };
  const kept = <T>(all: T[]): T[] => all.filter((_, index) => isData[index]);
  return {
    table: { ...table, rows: kept(rows), rowNumbers: kept(rowNumbers) },
    notes: [`Left out ${counted(leftOut.length, 'row')} of totals or headings (row ${someOf(leftOut)}).`],
  };
}
