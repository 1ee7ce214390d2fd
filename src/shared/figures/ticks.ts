import { format, max, range, scaleLinear } from 'd3';
import { clamp } from '../numbers';
import type { Domain } from './domain';
import type { Axis } from './plot';
import { LINE_HEIGHT, widest, widestWord, widthFor, wrap, type Font } from './text';

export interface Tick {
  value: number;
  lines: string[];
  /** How much farther from the axis than the others, where crowded labels alternate between two rows. */
  offset?: number;
}

export interface Ticks {
  ticks: Tick[];
  /** How far the labels reach away from the axis. */
  depth: number;
  turned?: boolean;
  /** The length of axis at which every label has room. */
  leastLength?: number;
}

function scientific(value: number): string {
  const [mantissa, exponent] = format('~e')(value).split(/e\+?/);
  const raised = exponent.replace(/./g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)] ?? '⁻');
  return value === 0 ? '0' : `${mantissa}×10${raised}`;
}

/** Round numbers, about `count` of them and at least two where there are any. */
export function roundNumbers({ from, to, whole }: Domain, count: number, style?: Axis['format']): Tick[] {
  const scale = scaleLinear([from, to], [0, 1]);
  const valuesFor = (asked: number): number[] =>
    scale.ticks(asked).filter((value) => !whole || style === 'percent' || Number.isInteger(value));
  const asked = range(count, count + 4).find((more) => valuesFor(more).length >= 2) ?? count;
  const values = valuesFor(asked);
  const largest = max(values, Math.abs) ?? 1;
  let write: (value: number) => string = scale.tickFormat(asked, style === 'percent' ? '%' : ',f');
  if (!style && values.every(Number.isInteger)) write = format(',d');
  if (!style && (largest < 1e-4 || largest >= 1e7)) write = scientific;
  return values.map((value) => ({ value, lines: [write(value)] }));
}

export function widthOf(ticks: Tick[], font: Font): number {
  return max(ticks, ({ lines, offset = 0 }) => offset + widest(lines, font)) ?? 0;
}

/** The most round numbers that fit side by side. */
export function numbersAcross(domain: Domain, axis: Axis, length: number, font: Font): Ticks {
  const fits = (ticks: Tick[]): boolean =>
    ticks.length < 2 ||
    Math.abs(((ticks[1].value - ticks[0].value) / (domain.to - domain.from)) * length) >=
      widthOf(ticks, font) + 0.8 * font.em;
  const choices = range(clamp(Math.round(length / (4.5 * font.em)), 2, 8), 0, -1).map((count) =>
    roundNumbers(domain, count, axis.format),
  );
  return { ticks: choices.find(fits) ?? choices[choices.length - 1].slice(0, 1), depth: LINE_HEIGHT * font.em };
}

export function numbersDown(domain: Domain, axis: Axis, length: number, font: Font): Ticks {
  const all = roundNumbers(domain, clamp(Math.round(length / (3.2 * font.em)), 2, 7), axis.format);
  const ticks = thinned(all, length / all.length, LINE_HEIGHT * font.em);
  return { ticks, depth: widthOf(ticks, font) };
}

/** Every nth tick, where all of them would touch. */
function thinned(ticks: Tick[], step: number, needed: number): Tick[] {
  const every = Math.max(1, Math.ceil(needed / step - 1e-9));
  return ticks.filter((_, index) => index % every === 0);
}

function staggered(categories: string[], offset: number): Tick[] {
  return categories.map((label, value) => ({ value, lines: [label], offset: (value % 2) * offset }));
}

const MAX_LEVEL_LINES = 4;
/** In ems: how far turned labels reach before they wrap. */
const TURNED_DEPTH = 9;

/** Labels under categories: level and wrapped if they fit, in two rows if they are short, and turned otherwise. */
export function categoriesAcross(categories: string[], length: number, font: Font): Ticks {
  const line = LINE_HEIGHT * font.em;
  const step = length / categories.length;
  const width = widest(categories, font);
  const room = step - (width < 2 * font.em ? 0.1 : 0.5) * font.em;
  if (categories.every((label) => widestWord(label, font) <= room)) {
    const level = categories.map((label, value) => ({ value, lines: wrap(label, room, font) }));
    if (lineCountOf(level) <= MAX_LEVEL_LINES) return { ticks: level, depth: lineCountOf(level) * line };
  }
  if (width < 2.5 * font.em && width <= 2 * step - 0.1 * font.em) {
    return { ticks: staggered(categories, line), depth: 2 * line };
  }
  const lineCount = Math.max(1, Math.floor(step / line));
  const depth = max(categories, (label) => widthFor(label, lineCount, font)) ?? 0;
  return { ...categoriesDown(categories, length, Math.max(depth, TURNED_DEPTH * font.em), font), turned: true };
}

function lineCountOf(ticks: Tick[]): number {
  return max(ticks, ({ lines }) => lines.length) || 1;
}

/** Labels beside categories: wrapped at `maxDepth`, or in two columns if they are short and crowded. */
export function categoriesDown(categories: string[], length: number, maxDepth: number, font: Font): Ticks {
  const step = length / categories.length;
  const width = widest(categories, font);
  const wrapped = categories.map((label, value) => ({ value, lines: wrap(label, maxDepth, font) }));
  const row = lineCountOf(wrapped) * LINE_HEIGHT * font.em;
  const isWithinAxis = ({ value, lines }: Tick): boolean =>
    lines.length === 1 ||
    lines.length * LINE_HEIGHT * font.em <= step * (2 * Math.min(value, categories.length - 1 - value) + 1) + 0.01;
  const mayStagger = width < Math.min(2.5 * font.em, maxDepth / 2);
  const ticks =
    mayStagger && step < row && 2 * step >= row
      ? staggered(categories, width + 0.2 * font.em)
      : thinned(wrapped.filter(isWithinAxis), step, row);
  return { ticks, depth: widthOf(ticks, font), leastLength: (categories.length * row) / (mayStagger ? 2 : 1) };
}
