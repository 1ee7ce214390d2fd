import { groups, sort, sum } from 'd3';
import { EDGE } from './axes';
import type { Look } from './looks';
import type { Palette } from './palette';
import type { Mark } from './plot';
import { boxAround, element, rectangle, segment, stroke, type Point } from './svg';
import { drawSymbols } from './symbols';
import { drawText, LINE_HEIGHT, textWidth, widest, wrap } from './text';

/** What stands above a plot's area. */
export interface Header {
  /** A panel's letter. */
  letter?: string;
  title: string;
  /** A statistic that found no room inside the area. */
  annotation?: string;
  legendTitle?: string;
  layers: Layer[];
}

interface Layer {
  mark: Mark;
  look: Look;
}

/** In ems: room for a symbol, and for a line long enough to show its dashes. */
const SWATCH = { symbol: 1.1, line: 2.6 };
const SWATCH_GAP = 0.35;

const isLine = ({ mark }: Layer): boolean => mark.kind === 'line' || mark.kind === 'rule';
const isBackdrop = ({ mark }: Layer): boolean => mark.kind === 'band' || (mark.kind === 'points' && !!mark.faint);

function swatch({ mark: { kind }, look }: Layer, [x, y]: Point, width: number, em: number, palette: Palette): string {
  if (kind === 'points' || kind === 'intervals')
    return drawSymbols([[x, y]], { ...look, radius: 0.32 * em, inside: palette.surface });
  if (kind === 'line' || kind === 'rule') {
    const d = segment([x - width / 2, y], [x + width / 2, y]);
    return stroke(d, look.color, 0.15 * em, { 'stroke-dasharray': look.dashes });
  }
  const d = rectangle(boxAround([x, y], 0.45 * em));
  return element('path', { d, fill: look.color, 'fill-opacity': kind === 'band' ? 0.25 : undefined });
}

/** Entries flow from left to right, a row after another. Each shows the line and the symbol of its series. */
function drawLegend({ legendTitle, layers }: Header, top: number, width: number, em: number, palette: Palette): Drawn {
  const [start, end] = [EDGE * em, width - EDGE * em];
  const entries = groups(layers, ({ look }) => look.series).flatMap(([series, own]) => {
    if (series === undefined) return [];
    const shown = own.filter((layer) => own.length === 1 || !isBackdrop(layer));
    const size = (shown.some(isLine) ? SWATCH.line : SWATCH.symbol) * em;
    const indent = size + SWATCH_GAP * em;
    const lines = wrap(series, end - start - indent, { em });
    return {
      shown: sort(shown, (layer) => !isLine(layer)),
      size,
      indent,
      lines,
      length: indent + widest(lines, { em }),
    };
  });
  if (entries.length === 0) return { markup: '', bottom: top };
  const heightOf = (lines: string[]): number => (lines.length * LINE_HEIGHT + 0.1) * em;
  const title = legendTitle ? wrap(`${legendTitle}:`, end - start, { em }) : [];
  let markup = drawText(title, start, top, { em, fill: palette.muted });
  let [x, y, bottom] =
    title.length > 0 ? [start + widest(title, { em }) + em, top, top + heightOf(title)] : [start, top, top];
  // Entries that take several rows begin under their title, so that they line up.
  if (x + sum(entries, ({ length }) => length + em) - em > end) [x, y] = [start, bottom];
  for (const { shown, size, indent, lines, length } of entries) {
    if (x > start && x + length > end) [x, y] = [start, bottom];
    for (const layer of shown) markup += swatch(layer, [x + size / 2, y + 0.62 * em], size, em, palette);
    markup += drawText(lines, x + indent, y, { em, fill: palette.text });
    bottom = Math.max(bottom, y + heightOf(lines));
    x += length + em;
  }
  return { markup, bottom };
}

interface Drawn {
  markup: string;
  bottom: number;
}

export function drawHeader(header: Header, width: number, em: number, palette: Palette): Drawn {
  const { letter, title, annotation, layers } = header;
  const bold = { em, bold: true, fill: palette.text };
  const left = EDGE * em + (letter ? textWidth(letter, bold) + 0.7 * em : 0);
  const titleLines = wrap(title, width - left - EDGE * em, { em, bold: !letter });
  const notes = wrap(annotation ?? '', width - left - EDGE * em, { em });
  const heightOf = (lineCount: number): number => lineCount * LINE_HEIGHT * em;
  const top = EDGE * em;
  const lineCount = Math.max(titleLines.length + notes.length, letter ? 1 : 0);
  const gap = lineCount > 0 && layers.some(({ look }) => look.series) ? 0.3 * em : 0;
  const key = drawLegend(header, top + heightOf(lineCount) + gap, width, em, palette);
  const markup =
    drawText([letter ?? ''], EDGE * em, top, bold) +
    drawText(titleLines, left, top, { ...bold, bold: !letter }) +
    drawText(notes, left, top + heightOf(titleLines.length), { em, fill: palette.muted, statistic: true });
  return { markup: markup + key.markup, bottom: key.bottom };
}
