import { cross, range, rollups, sum } from 'd3-array';
import { logistic } from '../../../../shared/numbers';
import type { Estimates } from '../../../../shared/regression';
import { randomIndex, seededRandom } from '../../random';
import { tQuantile } from '../distributions';
import { dot } from '../vectors';
import { valuesOfColumn, columnNamed, columnsNamed, rowCountOf, type DataColumn } from './data-table';
import { evaluatorFor } from './formula/evaluate';
import { namesIn } from './formula/expression';
import { predictorsOf, variablesOf } from './formula/formula';
import { toFactor } from './formula/values';
import { modelFrame } from './frame';
import { fixedTermsOf, offsetOf, type Model } from './model';
import { modelMatrix } from './model-matrix';
import { everyRow, type SparseColumn } from '../sparse';

const GRID_POINTS = 24;
const FEW_VALUES = 3;
const MAX_BACKGROUNDS = 400;

type Setting = number | string;

/** What the model expects of a typical participant and item: one whose random effects are zero. */
export interface Prediction {
  /** The predictors' values. */
  at: Setting[];
  /** The outcome, the probability of a yes, or the mean rating; with its 95% interval. */
  mean: number;
  low: number;
  high: number;
  /** Of each category, in an ordinal model. */
  probabilities: number[];
}

/** What each category of an ordinal outcome counts for: its number or, if it is a word, its rank. */
export function categoryValues(categories: string[]): number[] {
  const values = categories.map(Number);
  return values.every(Number.isFinite) ? values : range(1, categories.length + 1);
}

/** An even grid over a number's range. A category, or a number that is used as one, keeps to values that occur. */
function gridOf({ formula, frame }: Model, name: string): Setting[] {
  const cells = valuesOfColumn(columnNamed(frame.table, name));
  const { codes, levels } = toFactor(evaluatorFor(frame.table).value({ kind: 'name', name }));
  const cellAt = new Map(Array.from(frame.rows, (row) => [codes[row], cells[row]]));
  const values = levels.flatMap((_, code) => cellAt.get(code) ?? []);
  const [low, high] = [values[0], values.at(-1)];
  const isCategory = variablesOf(formula).some(
    (variable) => namesIn(variable).includes(name) && frame.valueOf(variable).kind === 'factor',
  );
  if (typeof low === 'number' && typeof high === 'number' && !isCategory && values.length > FEW_VALUES) {
    return range(GRID_POINTS + 1).map((point) => low + ((high - low) * point) / GRID_POINTS);
  }
  const every = typeof low === 'number' ? Math.ceil(values.length / GRID_POINTS) : 1;
  return values.filter((_, at) => at % every === 0 || at === values.length - 1);
}

/** The other predictors' combinations of values, with how often each occurs; a seeded sample if there are many. */
function backgrounds({ frame }: Model, others: DataColumn[]): { row: number; count: number }[] {
  const key = (row: number): string => others.map((column) => valuesOfColumn(column)[row]).join('\n');
  const distinct = rollups(frame.rows, (rows) => ({ row: rows[0], count: rows.length }), key);
  if (distinct.length <= MAX_BACKGROUNDS) return distinct.map(([, background]) => background);
  const random = seededRandom(1);
  return range(5 * MAX_BACKGROUNDS).map(() => ({ row: frame.rows[randomIndex(random, frame.rows.length)], count: 1 }));
}

/** The column with `count` more cells: for each point of the grid, one for each background. */
function withCells(
  column: DataColumn,
  count: number,
  cellsAt: (point: number) => ArrayLike<Setting | null>,
): DataColumn {
  const own = valuesOfColumn(column);
  const length = own.length + count;
  const cells = 'texts' in column ? Array<Setting | null>(length) : new Float64Array(length);
  for (let point = -1, at = 0; at < length; point++) {
    const part = point < 0 ? own : cellsAt(point);
    for (let place = 0; place < part.length; place++) cells[at++] = part[place];
  }
  return cells instanceof Float64Array ? { ...column, numbers: cells } : { ...column, texts: cells as string[] };
}

/** Each group's total of a column, whose rows count by their weights. */
function totalsBy(
  groups: Int32Array,
  count: number,
  weights: Float64Array,
  { rows, values }: SparseColumn,
): Float64Array {
  const totals = new Float64Array(count);
  for (let at = 0; at < rows.length; at++) totals[groups[rows[at]]] += weights[rows[at]] * values[at];
  return totals;
}

/** On the scale of the outcome, with the interval from the delta method. */
function expectation(
  { family, outcome }: Model,
  estimates: Estimates,
  x: number[],
  offset: number,
): Omit<Prediction, 'at'> {
  const { coefficients, covariance } = estimates;
  const beta = coefficients.map(({ estimate }) => estimate);
  const quantile = tQuantile(0.975, Math.min(...coefficients.map(({ df }) => df ?? Infinity)));
  const margin = (slopes: number[]): number =>
    quantile *
    Math.sqrt(slopes.reduce((total, slope, j) => total + (slope === 0 ? 0 : slope * dot(covariance[j], slopes)), 0));
  if (family !== 'ordinal') {
    const [eta, scale] = [offset + dot(x, beta), family === 'binomial' ? logistic : Number];
    return { mean: scale(eta), low: scale(eta - margin(x)), high: scale(eta + margin(x)), probabilities: [] };
  }
  const values = categoryValues(outcome.categories);
  const [thresholds, slopes] = [beta.slice(0, values.length - 1), x.slice(1)];
  const eta = offset + dot(slopes, beta.slice(thresholds.length));
  const atMost = (shift: number): number[] => thresholds.map((threshold) => logistic(threshold - eta - shift));
  const probabilities = (shift: number): number[] => [...atMost(shift), 1].map((p, k, all) => p - (all[k - 1] ?? 0));
  const meanAt = (shift: number): number => dot(values, probabilities(shift));
  // The interval is found as a shift on the latent scale, so that it stays within the ends of the rating scale.
  const pulls = atMost(0).map((p, k) => p * (1 - p) * (values[k + 1] - values[k]));
  const shift = margin([...pulls.map((pull) => -pull / sum(pulls)), ...slopes]) || 0;
  return { mean: meanAt(0), low: meanAt(-shift), high: meanAt(shift), probabilities: probabilities(0) };
}

/** Predictions over every combination of the named predictors, with the other terms at their averages in the data. */
export function predict(model: Model, estimates: Estimates, names: string[]): Prediction[] {
  const { formula, family, frame, fixed } = model;
  const columnsFor = (wanted: string[]): DataColumn[] => [
    ...new Set(wanted.flatMap((name) => columnsNamed(frame.table.columns, name))),
  ];
  const varied = columnsFor(names);
  const others = columnsFor([...predictorsOf(formula), ...formula.offsets.flatMap(namesIn)]).filter(
    (column) => !varied.includes(column),
  );
  const [first, second] = names.map((name) => gridOf(model, name));
  const grid = second ? cross(first, second) : first.map((value) => [value]);
  const rest = backgrounds(model, others);

  // The rows to predict for are put under the data, so that they get the same levels, scales and polynomials.
  const columns = columnsFor(variablesOf(formula).flatMap(namesIn)).map((column) => {
    const [place, own] = [varied.indexOf(column), rest.map(({ row }) => valuesOfColumn(column)[row])];
    return withCells(column, grid.length * rest.length, (point) => (place < 0 ? own : own.fill(grid[point][place])));
  });
  const extended = modelFrame(formula, { columns }, rowCountOf(frame.table));
  const matrix = modelMatrix(fixedTermsOf(formula, family), extended);
  const named = new Map(matrix.map((column) => [column.name, column]));
  const offset = offsetOf(formula, extended);
  const [pointOf, counts] = [new Int32Array(offset.length), new Float64Array(offset.length)];
  for (let at = extended.observed, dataRows = rowCountOf(frame.table); at < offset.length; at++) {
    pointOf[at] = Math.floor((extended.rows[at] - dataRows) / rest.length);
    counts[at] = rest[(extended.rows[at] - dataRows) % rest.length].count;
  }
  const sums = (column: SparseColumn): Float64Array => totalsBy(pointOf, grid.length, counts, column);
  const rows = everyRow(offset.length);
  const [weights, offsets] = [offset.slice().fill(1), offset].map((values) => sums({ rows, values }));
  const totals = fixed.columns.map(({ name }) => sums(named.get(name)!));
  return grid.flatMap((at, point) => {
    const average = (own: Float64Array): number => own[point] / weights[point];
    return weights[point] > 0 ? { at, ...expectation(model, estimates, totals.map(average), average(offsets)) } : [];
  });
}
