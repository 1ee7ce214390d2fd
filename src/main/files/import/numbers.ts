import { FileQuestion } from '../../../shared/errors';
import { type DecimalMark, decimalMarks } from '../../../shared/files';
import { oncePer } from '../../engine/memoize';

const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** Most numbers are like 5 or −612.25, and a column can have a million. */
const SIMPLE = /^-?\d{1,20}(?:\.\d+)?$/;
/** “2,499” and “2.499” are each one number in England and another in Germany. */
const TWO_READINGS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED_BY_COMMAS = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
const GROUPED_BY_POINTS = /^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/;

/** With plain digits and minus sign, and without spaces or apostrophes between thousands. */
function tidy(text: string): string {
  if (SIMPLE.test(text)) return text;
  return text
    .replace(/[０-９．]/g, (wide) => wide.normalize('NFKC'))
    .replace(/^[−–]/, '-')
    .replace(/(?<=\d)[\s'’](?=\d{3}(\D|$))/g, '');
}

function parse(text: string, decimal: DecimalMark): number {
  if (decimal === '.' && SIMPLE.test(text)) return Number(text);
  const [grouped, separator] = decimal === '.' ? [GROUPED_BY_COMMAS, ','] : [GROUPED_BY_POINTS, '.'];
  const plain = (grouped.test(text) ? text.replaceAll(separator, '') : text).replace(',', '.');
  return PLAIN.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : NaN;
}

/** A number on its own, with a decimal point or comma; NaN for anything else, the empty cell included. */
export function readNumber(text: string): number {
  if (SIMPLE.test(text)) return Number(text);
  const tidied = tidy(text);
  return parse(tidied, /^[^,]*,\d*(e[+-]?\d+)?$/i.test(tidied) ? ',' : '.');
}

/** What a file says about its numbers, beyond the column that is being read. */
export interface NumberClues {
  file: string;
  /** Absent in a workbook, whose true numbers come with a point. */
  delimiter?: string;
  /** The user's answer. */
  decimal?: DecimalMark;
  /** Nothing is asked about counts, which have no decimals unless the file shows some. */
  areCounts?: boolean;
  columns(): (readonly string[])[];
}

const shows: Record<DecimalMark, (text: string) => boolean> = {
  ',': (text) =>
    (/^[+-]?[\d.]*,\d+(e[+-]?\d+)?$/i.test(text) && !GROUPED_BY_COMMAS.test(text)) || /^\d+(\.\d{3}){2,}$/.test(text),
  '.': (text) => (/^[+-]?[\d,]*\.\d+$/.test(text) && !GROUPED_BY_POINTS.test(text)) || /^\d+(,\d{3}){2,}$/.test(text),
};

const marksIn = (tidied: readonly string[]): DecimalMark[] => decimalMarks.filter((mark) => tidied.some(shows[mark]));

function isMostlyNumbers(texts: readonly string[]): boolean {
  let lead = 0;
  for (const text of texts) if (!isMissing(text)) lead += isNumber(text) ? 1 : -1;
  return lead > 0;
}

const marksInFile = oncePer((clues: NumberClues): DecimalMark[] => {
  const columns = clues.columns().map((cells) => [...new Set(cells)]);
  return [...new Set(columns.filter(isMostlyNumbers).flatMap((cells) => marksIn(cells.map(tidy))))];
});

/** The decimal mark of a column that does not show it, by the rest of the file; undefined if it cannot be told. */
function markByFile(tidied: string[], hasComma: boolean, clues: NumberClues): DecimalMark | undefined {
  const { delimiter, decimal, areCounts } = clues;
  if (decimal) return hasComma || delimiter ? decimal : '.';
  if (!hasComma && (delimiter === undefined || delimiter === ',')) return '.';
  const marks = marksInFile(clues);
  // Semicolons part the cells where the comma is the decimal mark, so a point elsewhere, as in 12.03, proves little.
  const isContradicted = hasComma && delimiter === ';' && marks[0] === '.';
  if (marks.length === 1 && !isContradicted) return marks[0];
  if (areCounts) return '.';
  // 652 beside 2,499 suggests thousands.
  const hasHundreds = tidied.some((text) => /^\d{3}$/.test(text));
  if (!hasComma) return hasHundreds && (delimiter === ';' || marks.length > 0) ? undefined : '.';
  return delimiter === ';' && marks.length === 0 && !hasHundreds ? ',' : undefined;
}

function whichNumber(file: string, column: string, text: string): FileQuestion {
  const [whole, decimals] = text.split(/[.,]/);
  const [mark, other]: DecimalMark[] = text.includes(',') ? [',', '.'] : ['.', ','];
  const name = mark === ',' ? 'comma' : 'point';
  return new FileQuestion({
    file,
    text: `The file does not show what the ${name} means in “${text}”, in the column “${column}”. Which is it?`,
    answers: [
      { label: `It groups thousands: ${whole}${decimals}`, reading: { decimal: other } },
      {
        label: `It starts the decimals: between ${whole} and ${Number(whole) + (whole[0] === '-' ? -1 : 1)}`,
        reading: { decimal: mark },
      },
    ],
  });
}

/**
 * A column's numbers, NaN where there is none. What 2,499 means is decided by the column, then by the rest of the file,
 * and then by a question. Without `clues`, its comma is a decimal mark.
 */
export function readNumbers(texts: readonly string[], clues?: NumberClues, column = ''): number[] {
  const tidied = texts.map(tidy);
  const marks = marksIn(tidied);
  // A workbook's true numbers keep their point beside a typed “5,25”.
  const isMixed = marks[0] === ',' && clues !== undefined && clues.delimiter === undefined;
  if (marks.length === 1 && !isMixed) return tidied.map((text) => parse(text, marks[0]));
  const doubtful = tidied.filter((text) => TWO_READINGS.test(text));
  if (!clues || isMixed || doubtful.length === 0 || !isMostlyNumbers(tidied)) return tidied.map(readNumber);
  const withComma = doubtful.find((text) => text.includes(','));
  const mark = markByFile(tidied, withComma !== undefined, clues);
  if (!mark) throw whichNumber(clues.file, column, withComma ?? doubtful[0]);
  return tidied.map((text) => (TWO_READINGS.test(text) ? parse(text, mark) : readNumber(text)));
}

/** Asks now what reading this column would ask later. */
export function askAboutNumbers(texts: readonly string[], clues: NumberClues | undefined, column: string): void {
  if (texts.some((text) => TWO_READINGS.test(text))) readNumbers(texts, clues, column);
}

const MISSING = /^(|n\/?a|n\.a\.?|#n\/a|<na>|nan|null|none|undefined|k\. ?a\.?|[.\-–—]+|#div\/0!)$/i;

/** Whether a cell that should hold a value says that there is none. Never ask this of a word: `nan` can be one. */
export function isMissing(text: string): boolean {
  return MISSING.test(text);
}

export function isNumber(text = ''): boolean {
  return !Number.isNaN(readNumber(text));
}
