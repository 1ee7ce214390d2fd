import { range } from 'd3';
import { domainOf, type Domain } from './domain';
import type { PlotFrame } from './frame';
import type { Plot } from './plot';
import { segment, stroke, type Box } from './svg';
import { drawText, LINE_HEIGHT, widest, widthFor, wrap } from './text';
import { categoriesAcross, categoriesDown, numbersAcross, numbersDown, type Ticks } from './ticks';

// In ems.
const TICK = 0.3;
/** Over half a line, so that the labels of the two axes clear each other at the corner. */
const TICK_GAP = 0.61;
const TITLE_GAP = 0.45;
export const EDGE = 0.3;
/** Rows that need more than this would fit on no page, so only some of them are labeled. */
const MAX_ROWS_HEIGHT = 100;

const Y_TITLE_LINES = 2;

interface AxisPlan extends Ticks {
  title: string[];
}

export interface AxesPlan {
  x: AxisPlan;
  y: AxisPlan;
  /** The room that the axes need on each side of the area. */
  margins: Box;
  /** The height of area that the y axis needs for its title and labels. */
  leastHeight: number;
}

export type Domains = Record<'x' | 'y', Domain>;

export function domainsOf(plot: Plot): Domains {
  return { x: domainOf(plot, 'x'), y: domainOf(plot, 'y') };
}

function thickness({ depth, title }: AxisPlan, em: number): number {
  return depth + (TICK_GAP + EDGE + (title.length > 0 ? TITLE_GAP + title.length * LINE_HEIGHT : 0)) * em;
}

/** Labels take more of the plot's width, and so fewer lines, if their rows would otherwise be too low. */
function rowLabels(categories: string[], height: number, plotWidth: number, em: number): Ticks {
  const usual = 0.42 * plotWidth;
  const most = Math.max(usual, Math.min(0.6 * plotWidth, plotWidth - 12 * em));
  const [narrow, wide] = [usual, most].map((depth) => categoriesDown(categories, height, depth, { em }));
  return (narrow.leastLength ?? 0) <= height ? narrow : wide;
}

/** Chooses the labels for an area of this size, inside a plot of that width. */
export function planAxes(plot: Plot, domains: Domains, area: Box, plotWidth: number, em: number): AxesPlan {
  const font = { em };
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  const x = {
    ...(plot.x.categories
      ? categoriesAcross(plot.x.categories, width, font)
      : numbersAcross(domains.x, plot.x, width, font)),
    title: wrap(plot.x.label, plotWidth - 2 * EDGE * em, font),
  };
  const titleLength = widthFor(plot.y.label, Y_TITLE_LINES, font);
  const y = {
    ...(plot.y.categories
      ? rowLabels(plot.y.categories, height, plotWidth, em)
      : numbersDown(domains.y, plot.y, height, font)),
    title: wrap(plot.y.label, Math.max(height + em, titleLength), font),
  };
  // A number at the end of the x axis reaches past the area.
  const last = plot.x.categories ? undefined : x.ticks.at(-1);
  const beyond = last ? ((domains.x.to - last.value) / (domains.x.to - domains.x.from)) * width : 0;
  const right = Math.max(0.7 * em, widest(last?.lines ?? [], font) / 2 - beyond + EDGE * em);
  const margins = { left: thickness(y, em), bottom: thickness(x, em), top: 0.7 * em, right };
  const leastHeight = Math.max(titleLength - em, Math.min(y.leastLength ?? 0, MAX_ROWS_HEIGHT * em));
  return { x, y, margins, leastHeight };
}

function drawX({ ticks, turned, title, depth }: AxisPlan, { area, x, em, palette }: PlotFrame, width: number): string {
  const top = area.bottom + TICK_GAP * em;
  const labels = ticks.map(({ value, lines, offset = 0 }) =>
    turned
      ? drawText(lines, x(value) - (lines.length * LINE_HEIGHT * em) / 2, top + offset, {
          em,
          fill: palette.muted,
          anchor: 'end',
          turned,
        })
      : drawText(lines, x(value), top + offset, { em, fill: palette.muted, anchor: 'middle' }),
  );
  // A title that is wider than the area slides left, under the y labels.
  const center = Math.min((area.left + area.right) / 2, width - EDGE * em - widest(title, { em }) / 2);
  const placed = Math.max(center, EDGE * em + widest(title, { em }) / 2);
  return (
    labels.join('') +
    drawText(title, placed, top + depth + TITLE_GAP * em, { em, fill: palette.text, anchor: 'middle' })
  );
}

function drawY({ ticks, title, depth }: AxisPlan, { area, y, em, palette }: PlotFrame): string {
  const right = area.left - TICK_GAP * em;
  const labels = ticks.map(({ value, lines, offset = 0 }) =>
    drawText(lines, right - offset, y(value) - (lines.length * LINE_HEIGHT * em) / 2, {
      em,
      fill: palette.muted,
      anchor: 'end',
    }),
  );
  const left = right - depth - (TITLE_GAP + title.length * LINE_HEIGHT) * em;
  return (
    labels.join('') +
    drawText(title, left, (area.top + area.bottom) / 2, { em, fill: palette.text, anchor: 'middle', turned: true })
  );
}

/** A stretch without its gaps: 0 to 10 without [3, 5] gives [0, 3] and [5, 10]. */
function interrupted(from: number, to: number, gaps: number[][]): number[][] {
  const ends = [from, ...gaps.sort(([a], [b]) => a - b).flat(), to];
  return range(0, ends.length, 2).flatMap((index) =>
    ends[index] < ends[index + 1] ? [ends.slice(index, index + 2)] : [],
  );
}

/** Faint lines under the marks, across the axis that carries the values. They make way for text. */
export function drawGrid(plot: Plot, plan: AxesPlan, { area, x, y, em, palette }: PlotFrame, texts: Box[]): string {
  if (plot.marks.some(({ kind }) => kind === 'cells') || (plot.x.categories && plot.y.categories)) return '';
  const upright = (at: number): string[] => {
    const gaps = texts.filter(({ left, right }) => left < at && at < right).map(({ top, bottom }) => [top, bottom]);
    return interrupted(area.top, area.bottom, gaps).map(([from, to]) => segment([at, from], [at, to]));
  };
  const level = (at: number): string[] => {
    const gaps = texts.filter(({ top, bottom }) => top < at && at < bottom).map(({ left, right }) => [left, right]);
    return interrupted(area.left, area.right, gaps).map(([from, to]) => segment([from, at], [to, at]));
  };
  const lines = plot.y.categories
    ? plan.x.ticks.flatMap(({ value }) => upright(x(value)))
    : plan.y.ticks.flatMap(({ value }) => level(y(value)));
  return stroke(lines.join(''), palette.line, 0.05 * em);
}

/** The categories whose labels had to be left out. */
export function unlabeledCategories(plot: Plot, plan: AxesPlan): string[] {
  return (['x', 'y'] as const).flatMap((direction) => {
    const labeled = new Set(plan[direction].ticks.map(({ value }) => value));
    return plot[direction].categories?.filter((_, index) => !labeled.has(index)) ?? [];
  });
}

export function drawAxes(plan: AxesPlan, frame: PlotFrame, width: number): string {
  const { area, x, y, em, palette } = frame;
  const lines = [
    segment([area.left, area.top], [area.left, area.bottom]),
    segment([area.left, area.bottom], [area.right, area.bottom]),
    ...plan.x.ticks.map(({ value }) => segment([x(value), area.bottom], [x(value), area.bottom + TICK * em])),
    ...plan.y.ticks.map(({ value }) => segment([area.left - TICK * em, y(value)], [area.left, y(value)])),
  ];
  const rules = stroke(lines.join(''), palette.muted, 0.07 * em, { 'stroke-linecap': 'square' });
  return rules + drawX(plan.x, frame, width) + drawY(plan.y, frame);
}
