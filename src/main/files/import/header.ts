import { greatest, range, rollups } from 'd3-array';
import { shareOf } from '../../engine/collections';
import { isMissing, isNumber, readNumber } from './numbers';
import type { Sheet } from './sheet';
import { isHeading, keyOf, mayNameParticipant, namesParticipant, namesWord, suggestsItem } from './vocabulary';

export const ROWS_SEARCHED = 60;
const ROWS_COMPARED = 500;

export const COMMENT = /^(;;;|#+ |#+$|\/\/ )/;
/** Letters and marks that transcriptions have and headings do not. */
export const IPA_ONLY = /[\u0250-\u02ffŋθβχ]|\u032f|\u0361/u;

export const extentOf = (row: string[]): number => row.findLastIndex(Boolean) + 1;
export const filledIn = (row: string[]): number => row.filter(Boolean).length;
const isAllText = (row: string[]): boolean => !row.some(isNumber);
/** A number, “blɪk” or “B L IH K”. */
const isData = (cell: string): boolean => isNumber(cell) || IPA_ONLY.test(cell) || /^(\S{1,3} )+\S{1,3}$/.test(cell);

/** A sentence or a comment, which no word of a list could be. */
function isTitle(row: string[]): boolean {
  const text = row.filter(Boolean).join(' ');
  return COMMENT.test(text) || (/^\p{Lu}\p{Ll}+:? /u.test(filledIn(row) === 1 ? text : row[0]) && !IPA_ONLY.test(text));
}

/** The first row that spans the table. Titles and notes are narrower, or stand apart above another row of headings. */
function spanningRow({ rows, rowNumbers }: Sheet): number {
  const top = rows.slice(0, ROWS_SEARCHED);
  const extents = rollups(top, (group) => group.length, extentOf);
  const [usual] = greatest(extents, ([extent, count]) => count * Math.min(extent, 3) + extent / 1e6) ?? [0];
  const spans = (row: string[]): boolean => extentOf(row) >= usual && filledIn(row) >= Math.min(usual - 1, 2);
  const first = Math.max(0, top.findIndex(spans));

  const isHeadings = (row?: string[]): boolean => !!row && isAllText(row) && filledIn(row) >= Math.max(2, usual / 2);
  // The last columns may have no heading, and then the first row to span the table is data.
  if (!isAllText(top[first]) && isHeadings(top[first - 1])) return first - 1;
  const standsApart =
    rowNumbers[first + 1] > rowNumbers[first] + 1 && rowNumbers[first + 2] === rowNumbers[first + 1] + 1;
  const isProse = top[first].some((cell) => cell.includes(' '));
  return standsApart && isProse && spans(top[first + 1]) && isAllText(top[first + 1]) ? first + 1 : first;
}

/** How many cells of a row are known headings. The “word” of “blick,word” is none if it comes again below. */
function headingsIn({ rows }: Sheet, row: number): number {
  if (rows[row].some(isData)) return 0;
  const below = rows.slice(row + 1, row + ROWS_COMPARED).filter((other) => other[0] !== rows[row][0]);
  // A lone “count” or “meaning” heads no list of words, and is one of them.
  const among = filledIn(rows[row]) === 1 ? (['transcription', 'spelling'] as const) : undefined;
  return rows[row].filter(
    (cell, column) => isHeading(cell, among && [...among]) && !below.some((other) => other[column] === cell),
  ).length;
}

/** The row that names its columns: the spanning one, one under titles that span the table too, or a narrower one. */
function namedRow(sheet: Sheet, spanning: number): number | undefined {
  const top = sheet.rows.slice(0, ROWS_SEARCHED);
  const isNote = (row: string[]): boolean =>
    isTitle(row) || (filledIn(row) === 1 && /\p{L}{4} | \p{L}{4}/u.test(row.join('')) && !row.some(isData));
  const underNotes = top.findIndex((row, index) => index >= spanning && !isNote(row));
  const isNamed = (row: number): boolean => headingsIn(sheet, row) >= Math.min(2, extentOf(top[spanning]));
  const rows = [...range(Math.max(spanning, underNotes), spanning - 1, -1), spanning - 1];
  // Labels over groups of columns, as in “Details,,Values”, have gaps that the headings below them fill.
  if (top[spanning + 1] && filledIn(top[spanning]) < filledIn(top[spanning + 1]) && !top[spanning].some(isData)) {
    rows.push(spanning + 1);
  }
  return rows.find((row) => row >= 0 && isNamed(row) && (row === underNotes || !/\S \S+ \S/.test(top[row][0])));
}

/** The header of a table that has to have one. */
export function findHeader(sheet: Sheet): number {
  const spanning = spanningRow(sheet);
  const named = namedRow(sheet, spanning) ?? spanning;
  // “Word list, Frequency study” above a wider row of text is a title, though it could be two headings.
  return Math.max(named, spanning);
}

/** Where a list of words starts, below its titles. That row is a header only if it names a column or is unlike the rest. */
export function findListStart(sheet: Sheet): { row: number; isHeader: boolean } {
  const { rows } = sheet;
  const spanning = spanningRow(sheet);
  const isHeader = (row: number): boolean => {
    const below = rows.slice(row + 1, row + ROWS_COMPARED);
    const standsOverNumbers = (cell: string, column: number): boolean =>
      /^\p{L}/u.test(cell) && !isMissing(cell) && shareOf(below, (other) => isNumber(other[column])) > 0.8;
    const isOnlyCapitalized = (cell: string, column: number): boolean =>
      /^\p{Lu}\p{Ll}{2}/u.test(cell) && !below.some((other) => /\p{Lu}/u.test(other[column] ?? ''));
    // “legality” above “legal”, “illegal”, “legal”, “illegal”.
    const standsOverKinds = (cell: string, column: number): boolean => {
      const kinds = rollups(
        below,
        ({ length }) => length,
        (other) => other[column] ?? '',
      );
      return (
        cell !== '' && kinds.length > 1 && kinds.every(([kind, count]) => kind !== cell && count > 1) && column > 0
      );
    };
    // A word processor capitalizes the first word of a bare list.
    const isUnlike =
      rows[row].some(standsOverNumbers) ||
      rows[row].some(standsOverKinds) ||
      (filledIn(rows[row]) > 1 && rows[row].every(isOnlyCapitalized));
    return headingsIn(sheet, row) > 0 || (below.length > 0 && isUnlike && !rows[row].some(isData));
  };
  const first = Math.max(
    0,
    rows.slice(0, ROWS_SEARCHED).findIndex((row) => !isTitle(row)),
  );
  const header = namedRow(sheet, spanning) ?? [spanning, first].find((row) => filledIn(rows[row]) > 1 && isHeader(row));
  return header === undefined ? { row: first, isHeader: isHeader(first) } : { row: header, isHeader: true };
}

/** The first row whose headings, as `keyOf` writes them, pass the test; −1 if none does. */
export function findHeadings({ rows }: Sheet, test: (keys: string[]) => boolean): number {
  return rows
    .slice(0, ROWS_SEARCHED / 2)
    .findIndex((row) => test(row.map((text) => text && keyOf(text.slice(0, 200)))));
}

/** Whether the header is data, as “p1, blafe, 5” above “p1, stin, 2”. The headings 1, 2, 3 of a wide table count up. */
export function lacksHeader({ header, rows: [first = []] }: { header: string[]; rows: string[][] }): boolean {
  const numbers = header.filter(isNumber).map(readNumber);
  const countsUp = numbers.length > 1 && numbers.every((number, index) => number === numbers[0] + index);
  const isNamed =
    !header[0] || [namesParticipant, mayNameParticipant, namesWord, suggestsItem].some((names) => names(header[0]));
  return (
    numbers.length > 0 &&
    !countsUp &&
    !isNamed &&
    first.every((text, column) => !isNumber(text) || isNumber(header[column]))
  );
}
