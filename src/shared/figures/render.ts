import { scaleLinear } from 'd3';
import { domainsOf, drawAxes, drawGrid, planAxes, unlabeledCategories, type AxesPlan, type Domains } from './axes';
import type { PlotFrame } from './frame';
import { drawHeader } from './header';
import { colorKey, drawKey, keyWidth, type ColorKey } from './heat-map';
import { drawAnnotation, drawRuleLabel, drawWords } from './labels';
import { looksOf, type Look } from './looks';
import { drawMark } from './marks';
import { palettes } from './palette';
import type { Plot } from './plot';
import { Room } from './room';
import { element, round, type Box } from './svg';
import { FONT_FAMILY, widest } from './text';

/** Lengths are in one unit: pixels on the screen, points in print. */
export interface PlotOptions {
  width: number;
  height: number;
  fontSize?: number;
  palette?: keyof typeof palettes;
  /** A panel's letter. */
  letter?: string;
  /** Room to leave at the right of the title, for a button. */
  headerInset?: number;
  /** The least room around the area, which lines the panels of a figure up. */
  margins?: Partial<Box>;
}

export interface Drawing {
  /** SVG elements, without the root. */
  markup: string;
  frame: PlotFrame;
  /** Labels of words and categories that found no room. */
  omitted: string[];
}

interface Layout {
  frame: PlotFrame;
  header: string;
  axes: AxesPlan;
  looks: Look[];
  key?: ColorKey;
  /** How much taller the plot must be for its area and for the text beside that. */
  lack: number;
}

const SCREEN_FONT_SIZE = 12;
/** In ems. */
const MIN_AREA_HEIGHT = 6;

/** Labels depend on the area and the area on the labels, so the margins grow until everything fits. */
function fitArea(
  plot: Plot,
  domains: Domains,
  options: PlotOptions,
  em: number,
  top: number,
  right: number,
): [Box, AxesPlan] {
  const { left = 0, bottom = 0, top: least = 0 } = options.margins ?? {};
  const margins = { left, bottom, top: least, right: 0 };
  for (;;) {
    const area = {
      left: margins.left,
      top: margins.top,
      right: Math.max(margins.left + em, options.width - margins.right),
      bottom: Math.max(margins.top + em, options.height - margins.bottom),
    };
    const plan = planAxes(plot, domains, area, options.width, em);
    const needed = { ...plan.margins, top: top + plan.margins.top, right: Math.max(right, plan.margins.right) };
    const sides = (['left', 'top', 'right', 'bottom'] as const).filter((side) => needed[side] > margins[side] + 0.05);
    if (sides.length === 0) return [area, plan];
    for (const side of sides) margins[side] = needed[side];
  }
}

function layOut(plot: Plot, options: PlotOptions, annotationAbove: boolean): Layout {
  const { width, letter, headerInset = 0, fontSize: em = SCREEN_FONT_SIZE } = options;
  const palette = palettes[options.palette ?? 'color'];
  const looks = looksOf(plot.marks, { em, palette });
  const layers = plot.marks.map((mark, index) => ({ mark, look: looks[index] }));
  const annotation = annotationAbove ? plot.annotation : undefined;
  const header = drawHeader({ ...plot, letter, annotation, layers }, width - headerInset, em, palette);
  const cells = plot.marks.find((mark) => mark.kind === 'cells');
  const key = cells && colorKey(cells, palette);
  const { x, y } = domainsOf(plot);
  // Without a title, the export button would lie on the data.
  const top = Math.max(header.bottom, headerInset - em);
  const [area, axes] = fitArea(plot, { x, y }, options, em, top, key ? keyWidth(key, em) : 0);
  const least = Math.max(MIN_AREA_HEIGHT * em, axes.leastHeight, widest(key?.label ?? [], { em }));
  const below = Math.max(axes.margins.bottom, options.margins?.bottom ?? 0);
  const lack = area.top + least + below - options.height;

  const frame: PlotFrame = {
    area,
    em,
    palette,
    x: scaleLinear([x.from, x.to], [area.left, area.right]),
    y: scaleLinear([y.from, y.to], plot.y.categories ? [area.top, area.bottom] : [area.bottom, area.top]),
  };
  return { frame, header: header.markup, axes, looks, key, lack };
}

function drawMarks(plot: Plot, { frame, looks }: Layout): { marks: string[]; room: Room } {
  const room = new Room(frame.area, frame.em / 8);
  return { marks: plot.marks.map((mark, index) => drawMark(mark, looks[index], frame, room)), room };
}

/** The statistic stands in a corner of the area if the marks leave one free, and otherwise above it. */
function settle(plot: Plot, options: PlotOptions): Layout & { isInset: boolean } {
  if (plot.annotation && !plot.marks.some(({ kind }) => kind === 'cells')) {
    const layout = layOut(plot, options, false);
    if (drawAnnotation(plot.annotation, layout.frame, drawMarks(plot, layout).room))
      return { ...layout, isInset: true };
  }
  return { ...layOut(plot, options, true), isInset: false };
}

export function drawPlot(plot: Plot, options: PlotOptions): Drawing {
  const layout = settle(plot, options);
  const { frame, header, axes, looks, key, isInset } = layout;
  const { marks, room } = drawMarks(plot, layout);
  const inset = isInset ? drawAnnotation(plot.annotation ?? '', frame, room) : '';
  const rules = plot.marks.map((mark) => (mark.kind === 'rule' ? drawRuleLabel(mark, frame, room) : ''));
  const words = drawWords(plot, looks, frame, room);
  const parts = [
    header,
    drawGrid(plot, axes, frame, room.texts),
    ...marks,
    drawAxes(axes, frame, options.width),
    key ? drawKey(key, frame) : '',
  ];
  return {
    markup: [...parts, inset, ...rules, words.markup].filter(Boolean).join('\n'),
    frame,
    omitted: [...words.omitted, ...unlabeledCategories(plot, axes)],
  };
}

/** Where the area would be. */
export function areaOf(plot: Plot, options: PlotOptions): Box {
  return settle(plot, options).frame.area;
}

/** The height asked for, or as much more as the plot's text needs. It allows for the statistic above the area. */
export function fittingHeight(plot: Plot, options: PlotOptions): number {
  const { lack } = layOut(plot, options, true);
  return lack > 0 ? fittingHeight(plot, { ...options, height: options.height + lack + 0.01 }) : options.height;
}

/** The root element. Without a `unit` the size is in pixels. */
export function svgRoot(markup: string, name: string, options: PlotOptions, unit = ''): string {
  const [width, height] = [round(options.width), round(options.height)];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: `${width}${unit}`,
    height: `${height}${unit}`,
    viewBox: `0 0 ${width} ${height}`,
    role: 'img',
    'aria-label': name,
    'font-family': FONT_FAMILY,
    'font-size': options.fontSize ?? SCREEN_FONT_SIZE,
    'text-rendering': 'geometricPrecision',
  };
  return element('svg', attributes, `\n${markup}\n`);
}

/** A plot as an SVG document. */
export function renderPlot(plot: Plot, options: PlotOptions): string {
  return svgRoot(drawPlot(plot, options).markup, plot.title, options);
}
