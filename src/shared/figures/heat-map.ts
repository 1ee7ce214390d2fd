import { extent, range, scaleLinear, scaleSqrt } from 'd3';
import { EDGE } from './axes';
import { boxInside } from './clip';
import type { PlotFrame } from './frame';
import { colorOf, shade, type Palette } from './palette';
import type { MarkOf } from './plot';
import { boxAt, boxBetween, element, rectangle, segment, stroke, type Box } from './svg';
import { drawText, LINE_HEIGHT, wrap } from './text';
import { roundNumbers, widthOf, type Tick } from './ticks';

/** Cells of one shade share a path, so that a map of any size is a few dozen elements. */
const SHADES = 40;
// In ems.
const KEY_GAP = 0.9;
const KEY_WIDTH = 0.8;
const KEY_HEIGHT = 12;

export interface ColorKey {
  /** From a value to its place on the key, 0 to 1. */
  share: (value: number) => number;
  colors: string[];
  ticks: Tick[];
  /** Its lines. */
  label: string[];
}

export function colorKey(mark: MarkOf<'cells'>, palette: Palette): ColorKey {
  const values = mark.value.filter(Number.isFinite);
  const [low = 0, high = 1] = extent(values);
  const diverges = low < 0 && high > 0;
  const reach = Math.max(-low, high);
  const [from, to] = diverges ? [-reach, reach] : [low, high > low ? high : low + 1];
  const hue = colorOf(mark, palette);
  const colorAt = (share: number): string =>
    diverges && !palette.monochrome
      ? shade(palette.categories[share < 0.5 ? 1 : 0], Math.abs(2 * share - 1), palette)
      : shade(hue, share, palette);
  return {
    share: (mark.scale === 'sqrt' ? scaleSqrt : scaleLinear)([from, to], [0, 1]),
    colors: range(SHADES).map((index) => colorAt(index / (SHADES - 1))),
    ticks: roundNumbers({ from, to, whole: values.every(Number.isInteger) }, 4),
    label: wrap(mark.legend ?? '', KEY_HEIGHT, { em: 1 }),
  };
}

export function cellBox({ x, y, width = 1, height = 1 }: MarkOf<'cells'>, index: number, frame: PlotFrame): Box {
  return boxBetween(
    [frame.x(x[index] - width / 2), frame.y(y[index] - height / 2)],
    [frame.x(x[index] + width / 2), frame.y(y[index] + height / 2)],
  );
}

/** A hairline of the same color closes the seams that PDF viewers leave between cells. */
function patches(paths: string[], colors: string[], em: number): string {
  const shapes = paths.map((d, index) => d && element('path', { d, fill: colors[index], stroke: colors[index] }));
  return element('g', { 'stroke-width': 0.03 * em, 'shape-rendering': 'crispEdges' }, shapes.join(''));
}

export function drawCells(mark: MarkOf<'cells'>, frame: PlotFrame): string {
  const { share, colors } = colorKey(mark, frame.palette);
  const paths = colors.map(() => '');
  mark.value.forEach((value, index) => {
    if (!Number.isFinite(value + mark.x[index] + mark.y[index])) return;
    paths[Math.round(share(value) * (SHADES - 1))] += rectangle(boxInside(cellBox(mark, index, frame), frame.area));
  });
  return patches(paths, colors, frame.em);
}

/** The room that the key takes to the right of the area. */
export function keyWidth({ ticks, label }: ColorKey, em: number): number {
  return (
    (KEY_GAP + KEY_WIDTH + 0.5 + (label.length > 0 ? label.length * LINE_HEIGHT + 0.3 : 0) + EDGE) * em +
    widthOf(ticks, { em })
  );
}

export function drawKey({ share, colors, ticks, label }: ColorKey, { area, em, palette }: PlotFrame): string {
  const height = Math.min(KEY_HEIGHT * em, area.bottom - area.top - em);
  const bar = boxAt(area.right + KEY_GAP * em, (area.top + area.bottom - height) / 2, KEY_WIDTH * em, height);
  const level = (place: number): number => bar.bottom - place * height;
  const steps = colors.map((_, index) =>
    rectangle({ ...bar, bottom: level(index / SHADES), top: level((index + 1) / SHADES) }),
  );
  let drawn = patches(steps, colors, em);
  let previous = Infinity;
  for (const { value, lines } of ticks) {
    const y = level(share(value));
    if (previous - y < LINE_HEIGHT * em) continue;
    previous = y;
    drawn += stroke(segment([bar.right, y], [bar.right + 0.25 * em, y]), palette.muted, 0.07 * em);
    drawn += drawText(lines, bar.right + 0.5 * em, y - (LINE_HEIGHT * em) / 2, { em, fill: palette.muted });
  }
  const left = bar.right + 0.8 * em + widthOf(ticks, { em });
  return drawn + drawText(label, left, level(0.5), { em, fill: palette.text, anchor: 'middle', turned: true });
}
