import { deviation, max, range, sort } from 'd3-array';
import type { Axis, Mark, Plot } from './plot';

/** One mean, with its interval and the items that it is the mean of. */
export interface Mean {
  /** The index of its category. */
  category: number;
  value: number;
  low: number;
  high: number;
  items: number[];
  words?: string[];
}

export interface MeanSeries extends Pick<Mark, 'color' | 'legend'> {
  means: Mean[];
}

/** In widths of a category: the part that its series share, and how far a mean's items may spread to either side. */
const SHARED_WIDTH = 0.8;
const MAX_SPREAD = { x: 0.28, y: 0.2 };
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Sideways jitter from −1 to 1 for each value. It is wider where values crowd, and keeps similar values apart. */
function offsets(values: number[]): number[] {
  const order = sort(range(values.length), (row) => values[row]);
  const reach = (deviation(values) ?? 0) / 3;
  let [first, last] = [0, 0];
  const crowds = order.map((row) => {
    while (values[order[first]] < values[row] - reach) first++;
    while (last < order.length && values[order[last]] <= values[row] + reach) last++;
    return last - first;
  });
  const most = max(crowds) ?? 1;
  const spread = new Array<number>(values.length);
  order.forEach(
    (row, rank) => (spread[row] = (2 * ((0.5 + rank * GOLDEN_RATIO) % 1) - 1) * Math.sqrt(crowds[rank] / most)),
  );
  return spread;
}

/** Means with their intervals along `axis`, each in front of its items. The series of a category stand side by side. */
export function meanMarks(axis: 'x' | 'y', series: MeanSeries[]): Mark[] {
  const width = SHARED_WIDTH / series.length;
  const spread = Math.min(MAX_SPREAD[axis], 0.36 * width);
  const layers = series.map(({ means, color, legend }, index): [Mark, Mark] => {
    const at = means.map(({ category }) => category + width * (index - (series.length - 1) / 2));
    const along = means.flatMap(({ items }) => items);
    const across = means.flatMap(({ items }, mean) => offsets(items).map((offset) => at[mean] + spread * offset));
    const [x, y] = axis === 'x' ? [along, across] : [across, along];
    const words = means.every(({ words }) => words) ? means.flatMap(({ words }) => words ?? []) : undefined;
    const [value, low, high] = (['value', 'low', 'high'] as const).map((key) => means.map((mean) => mean[key]));
    return [
      { kind: 'points', x, y, words, color, faint: true },
      { kind: 'intervals', axis, at, value, low, high, color, legend },
    ];
  });
  return [...layers.map(([items]) => items), ...layers.map(([, means]) => means)];
}

/** About as many letters as fit side by side under a plot one column wide. */
const LETTERS_ACROSS = 40;

/** Means by category: upright, or on their side where the names of the categories would not fit under them. */
export function meansByCategory(
  by: Required<Pick<Axis, 'label' | 'categories'>>,
  measure: Axis,
  series: MeanSeries[],
): Pick<Plot, 'x' | 'y' | 'marks'> {
  const longestWord =
    max(
      by.categories.flatMap((name) => name.split(' ')),
      ({ length }) => length,
    ) ?? 0;
  return by.categories.length * (longestWord + 1) <= LETTERS_ACROSS
    ? { x: by, y: measure, marks: meanMarks('y', series) }
    : { x: measure, y: by, marks: meanMarks('x', series) };
}
