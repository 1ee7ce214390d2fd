import { format, minIndex } from 'd3';
import { locate, type PlotFrame } from './frame';
import { cellBox } from './heat-map';
import { barBox } from './marks';
import type { Axis, Mark, Plot } from './plot';
import { contains, type Box, type Point } from './svg';

/** The datum under the pointer. */
export interface Pick {
  at: Point;
  /** The outline of a bar or a cell. */
  box?: Box;
  word?: string;
  facts: [label: string, value: string][];
}

/** How near the pointer must come to a point, in ems. */
const REACH = 1.2;

function reading(axis: Partial<Axis>, value: number): string {
  const number = format(axis.format === 'percent' ? '.1~%' : Math.abs(value) >= 1000 ? ',.0f' : '.3~g');
  return axis.categories?.[Math.round(value)] ?? number(value);
}

function nearest(points: Point[], [x, y]: Point, em: number): number {
  const distance = (point: Point): number => Math.hypot(point[0] - x, point[1] - y);
  const index = minIndex(points, distance);
  return index >= 0 && distance(points[index]) <= REACH * em ? index : -1;
}

function center({ left, right, top }: Box): Point {
  return [(left + right) / 2, top];
}

function pickFrom(mark: Mark, plot: Plot, frame: PlotFrame, pointer: Point): Pick | undefined {
  const fact = (axis: Axis, value: number): Pick['facts'][0] => [axis.label, reading(axis, value)];
  const both = (x: number, y: number): Pick['facts'] => [fact(plot.x, x), fact(plot.y, y)];
  if (mark.kind === 'points') {
    const points = mark.x.map((x, index): Point => [frame.x(x), frame.y(mark.y[index])]);
    const index = nearest(points, pointer, frame.em);
    return index < 0
      ? undefined
      : { at: points[index], word: mark.words?.[index], facts: both(mark.x[index], mark.y[index]) };
  }
  if (mark.kind === 'cells') {
    const [x, y, { width = 1, height = 1 }] = [frame.x.invert(pointer[0]), frame.y.invert(pointer[1]), mark];
    const index = mark.x.findIndex(
      (at, row) => Math.abs(at - x) <= width / 2 && Math.abs(mark.y[row] - y) <= height / 2,
    );
    if (index < 0) return undefined;
    const box = cellBox(mark, index, frame);
    const value = fact({ label: mark.legend ?? 'Value' }, mark.value[index]);
    return { at: center(box), box, facts: [...both(mark.x[index], mark.y[index]), value] };
  }
  if (mark.kind !== 'bars' && mark.kind !== 'intervals') return undefined;
  const [along, across] = mark.axis === 'x' ? [plot.x, plot.y] : [plot.y, plot.x];
  if (mark.kind === 'bars') {
    const index = mark.at.findIndex((_, row) => contains(barBox(mark, row, frame), pointer));
    if (index < 0) return undefined;
    const box = barBox(mark, index, frame);
    const size = fact({ ...along, label: mark.legend ?? along.label }, mark.high[index] - mark.low[index]);
    return { at: center(box), box, facts: [fact(across, mark.at[index]), size] };
  }
  const points = mark.value.map((value, row) => locate(frame, mark.axis, value, mark.at[row]));
  const index = nearest(points, pointer, frame.em);
  if (index < 0) return undefined;
  const [value, low, high] = [mark.value, mark.low, mark.high].map((column) => reading(along, column[index]));
  return { at: points[index], facts: [fact(across, mark.at[index]), [along.label, `${value} [${low}, ${high}]`]] };
}

/** What is under the pointer: the nearest point, or else the topmost bar or cell. */
export function pick(plot: Plot, frame: PlotFrame, pointer: Point): Pick | undefined {
  const picks = plot.marks.flatMap((mark) => pickFrom(mark, plot, frame, pointer) ?? []).reverse();
  const points = picks.filter(({ box }) => !box);
  const places = points.map(({ at }) => at);
  return points[nearest(places, pointer, frame.em)] ?? picks.at(0);
}

/** Where each word is drawn, so that it can be highlighted without drawing the plot again. */
export function wordPositions(plot: Plot, frame: PlotFrame): Map<string, Point[]> {
  const positions = new Map<string, Point[]>();
  for (const mark of plot.marks) {
    if (mark.kind !== 'points') continue;
    mark.words?.forEach((word, index) => {
      const point: Point = [frame.x(mark.x[index]), frame.y(mark.y[index])];
      if (!contains(frame.area, point)) return;
      if (!positions.has(word)) positions.set(word, []);
      positions.get(word)?.push(point);
    });
  }
  return positions;
}
