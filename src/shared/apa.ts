import type { Column } from './table';

/** A stretch of text in one typeface. */
export interface Run {
  text: string;
  italic?: boolean;
}

const symbol = '(?:SD|SE|df|[rptzdbnkFMNR])';
const inProse = new RegExp(`(?<=^|[\\s([Δ])(${symbol}(?=′?\\(\\d| [=<>≤≥] )|R(?=²))`);
const inHeading = new RegExp(`(?<=^|[\\s(Δ])(${symbol})(?=$|[\\s²(),])`);

function italicize(text: string, pattern: RegExp): Run[] {
  return text
    .split(pattern)
    .map((part, index) => ({ text: part, italic: index % 2 === 1 }))
    .filter((run) => run.text !== '');
}

/** APA style sets Latin statistical symbols in italics: the r and p of "r = .77, p < .001". */
export function proseRuns(text: string): Run[] {
  return italicize(text, inProse);
}

export function headingRuns({ key, label }: Column): Run[] {
  return label === undefined ? [{ text: key }] : italicize(label, inHeading);
}

export function noteRuns(note: string): Run[] {
  return [{ text: 'Note.', italic: true }, { text: ' ' }, ...proseRuns(note)];
}

export function plainText(runs: Run[]): string {
  return runs.map(({ text }) => text).join('');
}
