import { max } from 'd3';
import { proseRuns } from '../apa';
import { escapeMarkup, printable } from '../markup';
import glyphWidths from './glyph-widths.json';
import { element, round } from './svg';

export const FONT_FAMILY = "'DejaVu Sans', Verdana, sans-serif";

// In ems, from DejaVu Sans's own ascent and descent.
export const LINE_HEIGHT = 1.2;
const BASELINE = 0.95;

export interface Font {
  /** The size, which is also the unit of all spacing in a figure. */
  em: number;
  bold?: boolean;
}

export interface TextOptions extends Font {
  fill: string;
  anchor?: 'start' | 'middle' | 'end';
  /** Reads upward. The anchor is then along y, and x is the left edge. */
  turned?: boolean;
  /** Sets symbols such as r and p in italics. */
  statistic?: boolean;
}

/** By the first code point of a block, in hundredths of an em. */
const blocks = glyphWidths as Record<'regular' | 'bold', [number, number[]][]>;

function glyphWidth(character: string, bold = false): number {
  const code = character.codePointAt(0) ?? 0;
  const block = blocks[bold ? 'bold' : 'regular'].findLast(([first]) => first <= code);
  // Other scripts get a full em, which is generous for all of them.
  return block?.[1][code - block[0]] ?? (/\p{M}/u.test(character) ? 0 : 100);
}

export function textWidth(text: string, { em, bold }: Font): number {
  let width = 0;
  for (const character of printable(text)) width += glyphWidth(character, bold);
  return (width * em) / 100;
}

export function widest(texts: readonly string[], font: Font): number {
  return max(texts, (text) => textWidth(text, font)) ?? 0;
}

/** Where a line may break: after spaces and the joints of compound names, but not inside "r = .77". */
function wordsIn(text: string): string[] {
  return printable(text)
    .trim()
    .split(/(?<=[ _:/]|\p{L}-)(?<! [=<>] )(?![=<>] )/u);
}

export function widestWord(text: string, font: Font): number {
  return max(wordsIn(text), (word) => textWidth(word.trimEnd(), font)) ?? 0;
}

function fill(pieces: string[], width: number, font: Font): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const joined = `${lines.at(-1)}${piece}`;
    if (lines.length > 0 && textWidth(joined.trimEnd(), font) <= width) lines[lines.length - 1] = joined;
    else if (piece.trim() !== '') lines.push(piece);
  }
  return lines;
}

/** All of the text, in lines no wider than `width`. A wider word breaks between letters, which keep their marks and ties. */
export function wrap(text: string, width: number, font: Font): string[] {
  const pieces = wordsIn(text).flatMap((word) =>
    textWidth(word.trimEnd(), font) <= width ? word : fill(word.split(/(?<![\u035c\u0361])(?!\p{M})/u), width, font),
  );
  return fill(pieces, width, font).map((line) => line.trim());
}

/** A word of more ems than this may be broken rather than given more room. */
const LONGEST_WORD = 16;

/** About the least width at which the text takes no more than `lineCount` lines. */
export function widthFor(text: string, lineCount: number, font: Font): number {
  let width = Math.max(Math.min(widestWord(text, font), LONGEST_WORD * font.em), textWidth(text, font) / lineCount);
  while (wrap(text, width, font).length > lineCount) width += font.em / 2;
  return width;
}

function markupOf(line: string, statistic = false): string {
  if (!statistic) return escapeMarkup(line);
  return proseRuns(line)
    .map(({ text, italic }) => (italic ? `<tspan font-style="italic">${text}</tspan>` : escapeMarkup(text)))
    .join('');
}

/** Lines of text whose box begins at `y`. Baselines are worked out here, since renderers disagree on the rest. */
export function drawText(lines: readonly string[], x: number, y: number, options: TextOptions): string {
  const { em, bold, fill, anchor, turned, statistic } = options;
  const style = { fill, 'text-anchor': anchor, 'font-weight': bold ? 'bold' : undefined };
  const drawLine = (line: string, index: number): string => {
    const offset = (index * LINE_HEIGHT + BASELINE) * em;
    const place = turned
      ? { transform: `translate(${round(x + offset)} ${round(y)}) rotate(-90)` }
      : { x, y: y + offset };
    return line === '' ? '' : element('text', { ...place, ...style }, markupOf(line, statistic));
  };
  return lines.map(drawLine).join('');
}
