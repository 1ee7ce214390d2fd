import { max, range, sum } from 'd3';
import type { Figure } from '../project/figures';
import type { Plot } from './plot';
import { areaOf, fittingHeight, type PlotOptions } from './render';
import { LINE_HEIGHT, widest } from './text';

export const MM_PER_INCH = 25.4;
export const POINTS_PER_MM = 72 / MM_PER_INCH;

// In millimeters: the widest single column of a journal, and the height of a page less a caption.
const WIDEST_COLUMN = 90;
const PAGE_HEIGHT = 225;

// In ems.
const MIN_PANEL_WIDTH = 13;
const GUTTER = 1;
/** Margins that differ by more than this are not made equal: a neighbor's long labels would cost too much room. */
const ALIGNED_WITHIN = 3;

/** A panel's corner in the figure, and how to draw it there. */
export interface Slot {
  plot: Plot;
  x: number;
  y: number;
  options: PlotOptions;
}

export function panelLetter(index: number): string {
  return String.fromCharCode(65 + index);
}

/** In ems: what a category on y needs for the means that share it, and for the items behind them. */
export function rowHeightOf({ marks, y }: Plot): number {
  const means = sum(marks, (mark) => (mark.kind === 'intervals' ? mark.at.length : 0)) / (y.categories?.length || 1);
  const hasItems = marks.some((mark) => mark.kind === 'points' && mark.faint);
  return Math.max(1.5, hasItems ? 1.2 + 1.5 * means : 0.9 * means);
}

/** A matrix is square, each category on y has a row, and anything else is a little wider than high. */
function idealHeight(plot: Plot, options: PlotOptions, em: number): number {
  const area = areaOf(plot, { ...options, height: options.width });
  const [width, around] = [area.right - area.left, options.width - (area.bottom - area.top)];
  const rows = plot.y.categories;
  if (!rows) return around + Math.min(0.78 * width, 27 * em);
  if (rows.length === plot.x.categories?.length) return around + width;
  const rowHeight = Math.max(widest(rows, { em }) > area.left ? 2.3 * LINE_HEIGHT : 0, rowHeightOf(plot));
  return around + Math.min(rows.length * rowHeight, 70) * em;
}

/** Gives the panels of a row the same top and bottom, and those of a column the same left edge. */
function aligned(slots: Slot[], em: number): Slot[] {
  const margins = slots.map(({ plot, x, y, options }) => {
    const { left, top, bottom } = areaOf(plot, options);
    return { x, y, left, top, bottom: options.height - bottom };
  });
  return slots.map((slot, index) => {
    const own = margins[index];
    const [row, column] = [margins.filter(({ y }) => y === own.y), margins.filter(({ x }) => x === own.x)];
    const near = (others: typeof margins, side: 'left' | 'bottom'): number | undefined =>
      max(others, (other) => (other[side] < own[side] + ALIGNED_WITHIN * em ? other[side] : undefined));
    const shared = { top: max(row, ({ top }) => top), bottom: near(row, 'bottom'), left: near(column, 'left') };
    return { ...slot, options: { ...slot.options, margins: shared } };
  });
}

/** How many panels fit in a row. Those of a figure one column wide stack. */
export function mostInRow({ width, fontSize }: Figure): number {
  const fitting = Math.floor((width * POINTS_PER_MM) / ((MIN_PANEL_WIDTH + GUTTER) * fontSize));
  return width <= WIDEST_COLUMN ? 1 : fitting;
}

/**
 * Lays plots out in rows, within a page if they can be. Where they would be too small, there are fewer to a row, or the
 * figure grows taller.
 */
export function arrange(figure: Figure, plots: Plot[]): { slots: Slot[]; width: number; height: number } {
  const { fontSize: em, palette } = figure;
  const [width, gutter] = [figure.width * POINTS_PER_MM, GUTTER * em];
  const columns = Math.max(1, Math.min(figure.columns, plots.length, mostInRow(figure)));
  const panelWidth = (width + gutter) / columns - gutter;
  const rowOf = (index: number): number => Math.floor(index / columns);
  const optionsOf = (index: number, height: number): PlotOptions => ({
    width: panelWidth,
    height,
    fontSize: em,
    palette,
    letter: plots.length > 1 ? panelLetter(index) : undefined,
  });
  const maxByRow = (values: number[]): number[] =>
    range(0, plots.length, columns).map((first) => Math.max(...values.slice(first, first + columns)));

  let heights = maxByRow(plots.map((plot, index) => idealHeight(plot, optionsOf(index, 0), em)));
  const gutters = Math.max(0, heights.length - 1) * gutter;
  const least = maxByRow(plots.map((plot, index) => fittingHeight(plot, optionsOf(index, 0))));
  heights = heights.map((height, row) => Math.max(height, least[row]));
  const page = PAGE_HEIGHT * POINTS_PER_MM - gutters;
  const fitted = sum(least) <= page ? Math.min(sum(heights), page) : sum(heights);
  const total = figure.height ? figure.height * POINTS_PER_MM - gutters : fitted;
  // Rows grow in proportion to their height, and shrink in proportion to what they can spare.
  const kept = total < sum(heights) ? least : least.map(() => 0);
  const share = total > sum(kept) ? (total - sum(kept)) / (sum(heights) - sum(kept)) : 0;
  heights = heights.map((height, row) => kept[row] + share * (height - kept[row]));
  for (;;) {
    const unaligned = plots.map((plot, index) => ({
      plot,
      x: (index % columns) * (panelWidth + gutter),
      y: sum(heights.slice(0, rowOf(index))) + rowOf(index) * gutter,
      options: optionsOf(index, heights[rowOf(index)]),
    }));
    const slots = aligned(unaligned, em);
    const needed = maxByRow(slots.map(({ plot, options }) => fittingHeight(plot, options)));
    if (sum(needed) === sum(heights)) return { slots, width, height: Math.max(em, sum(heights) + gutters) };
    heights = needed;
  }
}
