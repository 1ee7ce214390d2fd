import { max, mean, sum } from 'd3-array';
import { readNumber } from '../../numbers';
import { allRows, byValue, cell, type Field, type DataFrame, splitBy } from '../fields';
import { namesSummary } from '../../vocabulary';
import { MAX_LABEL, PATTERN } from '../thresholds';

const MAX_FOOT_ROWS = 5;
const COLUMNS_COMPARED = 8;
/** A mean is often shown to one decimal. */
export const isRounded = (shown: number, exact = NaN): boolean => Math.abs(shown - exact) < 0.051;

/** Rows named “Mean” or the like at the foot of each table. Higher up, “mean” and “sum” are words. */
export function namedSummaries(frame: DataFrame, label: Field | undefined): Set<number> {
  const isNamed = byValue(label, (text) => text.length < MAX_LABEL && namesSummary(text));
  const isNote = byValue(label, (text) => text === '' || /\p{Ll}{3} .+ .+ /u.test(text));
  const rows = new Set<number>();
  for (let row = frame.length - 1, atFoot = true; label && row >= 0; row--) {
    atFoot ||= frame.source.codes[row] !== frame.source.codes[row + 1];
    if (atFoot && isNamed(row)) rows.add(row);
    else atFoot &&= isNote(row);
  }
  return rows;
}

/**
 * Whether a row holds the sums or means of those above it. A 4 under 3 and 5 could be a rating, but 4.5 under 4 and 5
 * not.
 */
function summarizes(row: number, above: readonly number[], columns: Field[]): boolean {
  const pairs = columns.slice(0, COLUMNS_COMPARED).map((field) => {
    const numberAt = byValue(field, readNumber);
    return { value: numberAt(row), values: above.map(numberAt) };
  });
  const areWhole = pairs.every(({ values }) => values.every((value) => !(value % 1)));
  const isMean = pairs.every(({ value, values }) => isRounded(value, mean(values)));
  const isSum = pairs.every(({ value, values }) => value === sum(values) && value > (max(values) ?? 0));
  return isSum || (isMean && (areWhole ? pairs.some(({ value }) => value % 1) : above.length >= PATTERN));
}

/** The mean and total rows of a table with participants in its rows, by their name or by their arithmetic. */
export function summaryRows(frame: DataFrame, label: Field, columns: Field[]): Set<number> {
  const found = namedSummaries(frame, label);
  // Initials such as SD are a person.
  const isNamed = byValue(label, (text) => text.length > 3 && namesSummary(text));
  for (const [, rows] of splitBy(frame.source, allRows(frame))) {
    for (const row of rows) if (isNamed(row)) found.add(row);
    const data = rows.filter((row) => !found.has(row));
    const isSummary = (row: number): boolean =>
      cell(columns[0], row) !== '' && summarizes(row, data.slice(0, data.indexOf(row)), columns);
    const foot = data.slice(-MAX_FOOT_ROWS).find(isSummary);
    if (foot !== undefined) found.add(foot);
  }
  return found;
}
