import { groups } from 'd3-array';
import { meansByCategory, type MeanSeries } from '../../../../../shared/figures/means';
import type { Plot } from '../../../../../shared/figures/plot';
import { capitalized } from '../../../../../shared/format';
import { type CellMean, cellMeans, type Factor } from '../../../stats/factorial';
import { pick } from '../../../stats/vectors';
import type { Study } from '../study';

/** More series than this are easier to read off an axis than out of a legend. */
const MAX_SERIES = 6;

type Cell = CellMean & { items: number[]; words: string[] };

/** Each condition's mean, with its items. `factors` are indexed like `rows`, and `ratings` like the study's items. */
export function cellsWithItems(study: Study, factors: Factor[], rows: number[], ratings: number[]): Cell[] {
  return cellMeans(factors, pick(ratings, rows)).map((cell) => {
    const own = pick(rows, cell.rows);
    return { ...cell, items: pick(ratings, own), words: pick(study.items, own) };
  });
}

/** The first factor runs along the axis, and each combination of the others is a series, if they are few enough. */
export function meansPlot({ measure }: Study, factors: Factor[], cells: Cell[]): Plot {
  const seriesFrom = (first: number): [string, Cell[]][] =>
    groups(cells, ({ levels }) => levels.slice(first).join(', '));
  let onAxis = 1;
  while (seriesFrom(onAxis).length > MAX_SERIES) onAxis++;
  const categoryOf = ({ levels }: Cell): string => levels.slice(0, onAxis).join(', ');
  const categories = [...new Set(cells.map(categoryOf))];
  const series = seriesFrom(onAxis).map(([legend, own], color): MeanSeries => ({
    ...(legend ? { legend, color } : { color: 'neutral' }),
    means: own.map((cell) => ({ ...cell, category: categories.indexOf(categoryOf(cell)), value: cell.mean })),
  }));
  const named = (some: Factor[]): string => capitalized(some.map(({ name }) => name).join(', '));
  return {
    id: 'condition-means',
    title: `${capitalized(measure.many)} by condition`,
    legendTitle: named(factors.slice(onAxis)),
    ...meansByCategory(
      { label: named(factors.slice(0, onAxis)), categories },
      { label: `${measure.label} (95% CI)` },
      series,
    ),
  };
}
