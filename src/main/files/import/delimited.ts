import { greatest } from 'd3-array';
import { dsvFormat } from 'd3-dsv';
import { InputError } from '../../../shared/errors';
import type { NamedFile } from '../../../shared/files';
import { unguardFormula } from '../../../shared/formula-guard';
import { FIRST_SHARE, isWorthHalving, readHalves } from './second-thread';
import { addRow, closeGaps, joinHalves, MAX_CELLS, type Sheet, tooManyCells } from './sheet';

const [HEAD_LENGTH, HEAD_ROWS] = [2 ** 20, 60];

/** Just past the mark that closes the cell at `start`; 0 if none does. */
function endOfQuoted(text: string, start: number): number {
  let at = text.indexOf('"', start + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at + 1;
}

/**
 * d3 takes whatever follows a closing quotation mark for a delimiter. So this removes the space in `"ab" ,`, and gives
 * as `stray` the place of a cell such as `"ab"c`, or `"ab` that is never closed; −1 if there is none.
 */
function checkQuotes(given: string, delimiter: string): { text: string; stray: number; isClosed: boolean } {
  // Ordinary cells are passed over in bulk. The counts keep the pattern within its stack.
  const ordinary = `(?:"[^"]*(?:""[^"]*){0,100}"|[^"${delimiter}\n][^${delimiter}\n]*|)(?:[${delimiter}\n]|$)`;
  const cells = new RegExp(`(?:${ordinary}){1,1000}`, 'y');
  const spaces = new RegExp(`[^\\S${delimiter}\n]*(?=[${delimiter}\n]|$)`, 'y');
  let [text, copied] = ['', 0];
  for (let at = given.includes('"') ? 0 : Infinity; at < given.length;) {
    cells.lastIndex = at;
    if (cells.test(given)) {
      at = cells.lastIndex;
      continue;
    }
    const end = (spaces.lastIndex = endOfQuoted(given, at));
    if (end === 0 || !spaces.test(given))
      return { text: text + given.slice(copied), stray: text.length + at - copied, isClosed: end > 0 };
    if (spaces.lastIndex > end) [text, copied] = [text + given.slice(copied, end), spaces.lastIndex];
    at = spaces.lastIndex + 1;
  }
  return { text: text + given.slice(copied), stray: -1, isClosed: false };
}

const splitPlainly = (text: string, delimiter: string): string[][] =>
  text.split('\n').map((line) => line.split(delimiter));

/** The delimiter that splits the longest run of rows, which neither a title nor decimal commas can mislead. */
function findDelimiter(whole: string): string {
  const head = whole
    .slice(0, HEAD_LENGTH)
    .split('\n', 10 * HEAD_ROWS)
    .join('\n');
  const fitOf = (delimiter: string): number => {
    const { text, isClosed: isMalformed } = checkQuotes(head, delimiter);
    const all = isMalformed ? splitPlainly(text, delimiter) : dsvFormat(delimiter).parseRows(text);
    const rows = all.slice(0, HEAD_ROWS).filter((row) => row.length > 1 || row[0].trim() !== '');
    let [run, longest, even] = [0, 0, 0];
    rows.forEach((row, index) => {
      run = row.length > 1 ? run + 1 : 0;
      longest = Math.max(longest, run);
      if (run > 1 && row.length === rows[index - 1].length) even++;
    });
    // Shares, because line breaks inside quotes make more rows under the wrong delimiter.
    const fit = (longest + even / 100) / Math.max(rows.length, 1);
    return isMalformed ? fit / 2 : fit;
  };
  const fits = ['\t', ';', ','].map((delimiter) => ({ delimiter, fit: fitOf(delimiter) }));
  const best = greatest(fits, ({ fit }) => fit);
  return best && best.fit > 0 ? best.delimiter : ',';
}

/** Trims the cells in place, and says whether any is filled. */
function tidy(row: string[], isGuarded: boolean): boolean {
  let filled = false;
  for (let column = 0; column < row.length; column++) {
    row[column] = isGuarded ? unguardFormula(row[column].trim()) : row[column].trim();
    filled ||= row[column] !== '';
  }
  return filled;
}

export interface Dialect {
  file: string;
  delimiter: string;
  /** An apostrophe before a cell such as =1+1 is to be removed. */
  isGuarded: boolean;
  /** A stray quotation mark means that no cell is quoted. */
  mayBeUnquoted: boolean;
}

function dialectOf(text: string, { name: file, bytes }: NamedFile): Dialect {
  const delimiter = findDelimiter(text);
  // Blafe's own CSV files start with a byte order mark. Elsewhere the apostrophe of Klattese '@pL marks stress.
  const isGuarded = delimiter === ',' && bytes[0] === 0xef;
  // Tab-separated text is often written without quoting, and " marks stress in some notations.
  return { file, delimiter, isGuarded, mayBeUnquoted: delimiter === '\t' };
}

/** `rowCount` includes the empty rows. */
export function parseRows(given: string, dialect: Dialect, compact: boolean): { sheet: Sheet; rowCount: number } {
  const { file, delimiter, isGuarded } = dialect;
  const sheet: Sheet = { file, delimiter, rows: [], rowNumbers: [] };
  let [rowCount, cells] = [0, 0];
  const add = (row: string[]): undefined => {
    rowCount++;
    if (!tidy(row, isGuarded)) return;
    if ((cells += row.length) > MAX_CELLS) throw tooManyCells(file);
    addRow(sheet, row, rowCount, compact);
  };
  const { text, stray, isClosed } = checkQuotes(given, delimiter);
  if (stray < 0) dsvFormat(delimiter).parseRows(text, add);
  else if (dialect.mayBeUnquoted && isClosed) splitPlainly(given, delimiter).forEach(add);
  else {
    throw new InputError(
      'A cell opens with a quotation mark that is never closed properly. The file may be cut off: export it again, or remove the stray mark.',
      { file, row: dsvFormat(delimiter).parseRows(`${text.slice(0, stray)}.`, () => ({})).length },
    );
  }
  return { sheet, rowCount };
}

function finished(sheet: Sheet, text: string, { decimal }: NamedFile): Sheet {
  const widths = sheet.rows.slice(-20).map((row) => row.length);
  const last = widths.pop() ?? 0;
  const usual = widths.slice(-Math.ceil(widths.length / 2) - 1);
  const endsAbruptly =
    !text.endsWith('\n') && usual.length > 0 && usual.every((width) => width === usual[0] && width > last);
  closeGaps(sheet);
  return { ...sheet, decimal, endsAbruptly };
}

export function readDelimited(text: string, file: NamedFile): Sheet {
  return finished(parseRows(text, dialectOf(text, file), false).sheet, text, file);
}

/** A long file keeps only its first and last rows as text, and the others in `middle`. */
export async function readCompactly(text: string, file: NamedFile): Promise<Sheet> {
  const dialect = dialectOf(text, file);
  const cut = isWorthHalving(text.length) ? text.indexOf('\n', FIRST_SHARE * text.length) + 1 : 0;
  const strict = { ...dialect, mayBeUnquoted: false };
  const halves =
    cut > 0 &&
    (await readHalves(() => parseRows(text.slice(0, cut), strict, true), { text: text.slice(cut), dialect: strict }));
  if (!halves) return finished(parseRows(text, dialect, true).sheet, text, file);
  const [{ sheet, rowCount }, [second]] = halves;
  return finished(joinHalves(sheet, second, rowCount), text, file);
}
