import { bin, extent, range, sort } from 'd3-array';
import type { Axis, Plot } from '../../../../shared/figures/plot';
import { addCount } from '../../collections';
import { momentsBy } from '../../indexes';
import { agreementWithOthers } from './agreement';
import type { Estimator } from './estimator';
import type { ItemMean } from './item-means';
import type { Observations } from './observations';

/** More names than this do not fit along an axis, and more cells than this along a side are finer than a page. */
const MAX_NAMED = 30;
const MAX_SIDE = 100;
const MAX_BARS = 12;
/** More intervals than this run together, and are drawn as a band. */
const MAX_INTERVALS = 100;

/** Names where they fit, and otherwise ranks from 1. */
function rankAxis(label: string, names: string[], order: string): { axis: Axis; first: number } {
  if (names.length <= MAX_NAMED) return { axis: { label, categories: names }, first: 0 };
  return { axis: { label: `${label}s, by ${order}`, domain: [0.5, names.length + 0.5] }, first: 1 };
}

export function distribution(values: Float64Array, label: string, unit: string): Omit<Plot, 'id' | 'title'> {
  const countOf = new Map<number, number>();
  for (const value of values) addCount(countOf, value);
  const [low = 0, high = 0] = extent(countOf.keys());
  const plot = { y: { label: unit } };
  const bars = (at: number[], heights: number[], width?: number): Plot['marks'] => [
    { kind: 'bars', axis: 'y', at, low: at.map(() => 0), high: heights, width },
  ];
  if (countOf.size > 0 && high - low < MAX_BARS && [...countOf.keys()].every(Number.isInteger)) {
    const points = range(low, high + 1);
    const heights = points.map((point) => countOf.get(point) ?? 0);
    return { ...plot, x: { label, categories: points.map(String) }, marks: bars(range(points.length), heights) };
  }
  const bins = bin().thresholds(20)(values);
  const width = (bins[0].x1 ?? 0) - (bins[0].x0 ?? 0) || 1;
  return {
    ...plot,
    x: { label },
    marks: bars(
      bins.map(({ x0 = 0 }) => x0 + width / 2),
      bins.map(({ length }) => length),
      width,
    ),
  };
}

export function meansPlot(ranked: ItemMean[], label: string, { plural, columns, interval }: Estimator): Plot {
  const { axis, first } = rankAxis(
    'Item',
    ranked.map(({ item }) => item),
    columns.mean.key,
  );
  const spread = ranked
    .map((item, rank) => ({ at: first + rank, mean: item.mean, ...interval.of(item) }))
    .filter(({ low }) => !Number.isNaN(low));
  const [at, means] = [ranked.map((_, rank) => first + rank), ranked.map(({ mean }) => mean)];
  const where = spread.map(({ at }) => at);
  const [low, high] = [spread.map(({ low }) => low), spread.map(({ high }) => high)];
  const isNamed = first === 0;
  return {
    id: 'item-means',
    title: `Item ${plural}${spread.length > 0 ? ' with 95% intervals' : ''}`,
    ...(isNamed ? { x: { label }, y: axis } : { x: axis, y: { label } }),
    marks: [
      spread.length > MAX_INTERVALS
        ? { kind: 'band', x: where, low, high }
        : { kind: 'intervals', axis: isNamed ? 'x' : 'y', at: where, value: spread.map(({ mean }) => mean), low, high },
      { kind: 'points', x: isNamed ? means : at, y: isNamed ? at : means, words: ranked.map(({ item }) => item) },
    ],
  };
}

/** In a large study, neighboring participants and items share a cell, which shows their mean. */
export function heatMap(
  cells: Observations,
  ranked: ItemMean[],
  participants: string[],
  label: string,
  itemOrder: string,
): Plot {
  const { n, mean } = momentsBy(cells.participant, cells.participantCount, cells.rating);
  const raters = sort(
    range(n.length).filter((who) => n[who] > 0),
    (who) => -mean[who],
  );
  const sideOf = (
    order: number[],
    size: number,
    name: string,
    names: string[],
  ): { axis: Axis; step: number; blockOf: Uint32Array; center: (block: number) => number } => {
    const { axis, first } = rankAxis(name, names, name === 'Item' ? itemOrder : 'mean');
    const step = Math.ceil(order.length / MAX_SIDE);
    const blockOf = new Uint32Array(size);
    order.forEach((index, rank) => (blockOf[index] = rank / step));
    const domain: Axis['domain'] = axis.domain && [0.5, Math.ceil(order.length / step) * step + 0.5];
    return { axis: { ...axis, domain }, step, blockOf, center: (block) => first + block * step + (step - 1) / 2 };
  };
  const x = sideOf(
    ranked.map(({ index }) => index),
    cells.itemCount,
    'Item',
    ranked.map(({ item }) => item),
  );
  const y = sideOf(
    raters,
    n.length,
    'Participant',
    raters.map((who) => participants[who]),
  );
  const block = cells.item.map((item, cell) => y.blockOf[cells.participant[cell]] * MAX_SIDE + x.blockOf[item]);
  const blocks = momentsBy(block, MAX_SIDE ** 2, cells.rating);
  const filled = range(MAX_SIDE ** 2).filter((index) => blocks.n[index] > 0);
  return {
    id: 'participants-by-items',
    title: 'Participants by items',
    x: x.axis,
    y: y.axis,
    marks: [
      {
        kind: 'cells',
        x: filled.map((index) => x.center(index % MAX_SIDE)),
        y: filled.map((index) => y.center(Math.floor(index / MAX_SIDE))),
        value: filled.map((index) => blocks.mean[index]),
        width: x.step,
        height: y.step,
        legend: label,
      },
    ],
  };
}

export function agreementPlot(cells: Observations, participants: string[]): Plot {
  const agreement = agreementWithOthers(cells);
  const raters = sort(
    range(agreement.length).filter((who) => Number.isFinite(agreement[who])),
    (who) => -agreement[who],
  );
  const words = raters.map((who) => participants[who]);
  const { axis, first } = rankAxis('Participant', words, 'agreement');
  const [at, r] = [raters.map((_, rank) => first + rank), raters.map((who) => agreement[who])];
  const value: Axis = {
    label: 'r with the others’ item means',
    domain: [Math.min(0, ...r.slice(-1).map((lowest) => lowest - 0.05)), 1],
  };
  return {
    id: 'participant-agreement',
    title: 'Each participant against the rest',
    ...(first === 0
      ? { x: value, y: axis, marks: [{ kind: 'points', x: r, y: at }] }
      : { x: axis, y: value, marks: [{ kind: 'points', x: at, y: r, words, labeled: words.slice(-3).reverse() }] }),
  };
}
