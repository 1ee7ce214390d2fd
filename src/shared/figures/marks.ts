import { range } from 'd3';
import { clamp } from '../numbers';
import { boxInside, linePath, piecesInside, shapePath } from './clip';
import { BAR_WIDTH } from './domain';
import { locate, type PlotFrame } from './frame';
import { drawCells } from './heat-map';
import type { Look } from './looks';
import type { Mark, MarkOf } from './plot';
import { cover, type Room } from './room';
import { boxAround, boxBetween, contains, element, rectangle, segment, stroke, type Box, type Point } from './svg';
import { drawSymbols, MAX_SEPARATE_POINTS, reachOf, type SymbolStyle } from './symbols';

/** Points shrink as they crowd. */
function radiusFor(count: number, em: number): number {
  return em * clamp(0.27 * (120 / count) ** 0.22, 0.11, 0.27);
}

export function pointRadius({ x, faint }: MarkOf<'points'>, em: number): number {
  return faint ? 0.72 * radiusFor(3 * x.length, em) : radiusFor(x.length, em);
}

export function barBox(mark: MarkOf<'bars'>, index: number, frame: PlotFrame): Box {
  const half = (mark.width ?? BAR_WIDTH) / 2;
  return boxBetween(
    locate(frame, mark.axis, mark.low[index], mark.at[index] - half),
    locate(frame, mark.axis, mark.high[index], mark.at[index] + half),
  );
}

export function ruleEnds({ axis, value }: MarkOf<'rule'>, { area, x, y }: PlotFrame): [Point, Point] {
  return axis === 'x'
    ? [
        [x(value), area.top],
        [x(value), area.bottom],
      ]
    : [
        [area.left, y(value)],
        [area.right, y(value)],
      ];
}

/** The rows in which every column has a number. */
function complete(...columns: number[][]): number[] {
  return range(columns[0].length).filter((index) => columns.every((column) => Number.isFinite(column[index])));
}

function drawDots(points: Point[], style: SymbolStyle, frame: PlotFrame, room: Room): string {
  const shown = points.filter((point) => contains(frame.area, point));
  for (const point of shown) room.takePoint(boxAround(point, reachOf(style.shape, style.radius)));
  return drawSymbols(shown, style);
}

function drawLine({ x, y, dashed }: MarkOf<'line'>, { color, dashes }: Look, frame: PlotFrame, room: Room): string {
  const points = complete(x, y).map((index): Point => [frame.x(x[index]), frame.y(y[index])]);
  const pieces = piecesInside(points, frame.area);
  for (const [from, to] of pieces) room.takeLine(from, to);
  const style = { 'stroke-dasharray': dashes, 'stroke-linejoin': 'round' };
  return stroke(linePath(pieces), color, (dashed ? 0.09 : 0.15) * frame.em, style);
}

function drawBand({ x, low, high }: MarkOf<'band'>, { color }: Look, frame: PlotFrame): string {
  const edge = (y: number[]): Point[] => complete(x, low, high).map((index) => [frame.x(x[index]), frame.y(y[index])]);
  const d = shapePath([...edge(high), ...edge(low).reverse()], frame.area);
  return d ? element('path', { d, fill: color, 'fill-opacity': 0.15 }) : '';
}

function drawBars(mark: MarkOf<'bars'>, { color }: Look, frame: PlotFrame, room: Room): string {
  const boxes = complete(mark.at, mark.low, mark.high).map((index) =>
    boxInside(barBox(mark, index, frame), frame.area),
  );
  for (const box of boxes) room.take(box);
  const { palette, em } = frame;
  // A thin gap tells neighbors apart, unless the bars are so narrow that it would hide them.
  const gap = boxes.length <= 80 && { stroke: palette.surface, 'stroke-width': 0.06 * em };
  return element('path', { d: boxes.map(rectangle).join(''), fill: color, ...gap });
}

function drawIntervals(mark: MarkOf<'intervals'>, look: Look, frame: PlotFrame, room: Room): string {
  const place = (values: number[], index: number): Point => locate(frame, mark.axis, values[index], mark.at[index]);
  const spans = complete(mark.at, mark.low, mark.high).flatMap((index) =>
    piecesInside([place(mark.low, index), place(mark.high, index)], frame.area),
  );
  for (const [from, to] of spans) room.takeLine(from, to, cover.solid);
  const estimates = complete(mark.at, mark.value).map((index) => place(mark.value, index));
  const { em, palette } = frame;
  const style = { ...look, radius: 1.25 * radiusFor(estimates.length, em), inside: palette.surface };
  return stroke(linePath(spans), look.color, 0.13 * em) + drawDots(estimates, style, frame, room);
}

/** Draws one layer and notes the room that it takes. */
export function drawMark(mark: Mark, look: Look, frame: PlotFrame, room: Room): string {
  switch (mark.kind) {
    case 'points': {
      const points = mark.x.map((x, index): Point => [frame.x(x), frame.y(mark.y[index])]);
      const opacity = points.length > MAX_SEPARATE_POINTS ? 0.4 : mark.faint ? 0.5 : 0.75;
      return drawDots(points, { ...look, radius: pointRadius(mark, frame.em), opacity }, frame, room);
    }
    case 'line':
      return drawLine(mark, look, frame, room);
    case 'band':
      return drawBand(mark, look, frame);
    case 'bars':
      return drawBars(mark, look, frame, room);
    case 'intervals':
      return drawIntervals(mark, look, frame, room);
    case 'cells':
      room.take(frame.area, cover.line);
      return drawCells(mark, frame);
    case 'rule': {
      const ends = ruleEnds(mark, frame);
      if (!contains(frame.area, ends[0])) return '';
      room.takeLine(...ends);
      return stroke(segment(...ends), look.color, 0.08 * frame.em, { 'stroke-dasharray': look.dashes });
    }
  }
}
