import { quantile } from 'd3-array';
import { ignoreProgress, type Progress } from '../../../shared/progress';
import { type Random, randomIndex } from '../random';
import type { Interval } from './correlation-tests';
import { type SparseColumn, sparseDot, sparseOf } from './sparse';
import { centered, inner, type Vector } from './vectors';

export const RESAMPLES = 2000;

export interface Share extends Interval {
  value: number;
}

/** Shares of the outcome's whole variance, beyond what the covariates explain. */
export interface Commonality {
  first: Share;
  second: Share;
  /** Negative where one predictor suppresses noise in the other. */
  shared: Share;
  /** The first's unique share less the second's. */
  difference: Share;
}

/** The two semipartial correlations, whose squares are the unique shares, and the shared variance. */
type Parts = [first: number, second: number, shared: number];

function weigh(rows: Int32Array, values: Float64Array, counts: Float64Array, out: Float64Array): void {
  for (let at = 0; at < rows.length; at++) out[rows[at]] = counts[rows[at]] * values[at];
}

/** Sums of squares and products about the means, with each row counted as often as `counts` says. */
function crossProducts(columns: readonly SparseColumn[], counts: Float64Array, weighted: Float64Array): Float64Array[] {
  const sums = columns.map((column) => sparseDot(column, counts));
  return columns.map(({ rows, values }, a) => {
    weigh(rows, values, counts, weighted.fill(0));
    return new Float64Array(a + 1).map((_, b) => sparseDot(columns[b], weighted) - (sums[a] * sums[b]) / counts.length);
  });
}

/** value / variance, or 0 where a resample has left a column no variance of its own. */
const per = (value: number, variance: number): number => (variance > 1e-13 ? value / variance : 0);

/** Takes the first columns out of all later ones, in a lower triangle of cross-products. */
function partialOut(products: Float64Array[], count: number): void {
  const pivots = new Float64Array(products.length);
  for (let k = 0; k < count; k++) {
    for (let i = k + 1; i < products.length; i++) {
      const row = products[i];
      const slope = per((pivots[i] = row[k]), products[k][k]);
      for (let j = k + 1; j <= i; j++) row[j] -= slope * pivots[j];
    }
  }
}

/** The columns are the covariates, the two predictors and the outcome, each of unit length in the whole sample. */
function partsOf(columns: readonly SparseColumn[], counts: Float64Array, scratch: Float64Array): Parts {
  const triangle = crossProducts(columns, counts, scratch);
  const held = columns.length - 3;
  const total = triangle[held + 2][held + 2];
  partialOut(triangle, held);
  const [a, b, y] = [0, 1, 2];
  const products = [a, b, y].map((i) => [a, b, y].map((j) => triangle[held + Math.max(i, j)][held + Math.min(i, j)]));
  const semipartial = (own: number, other: number): number => {
    const slope = per(products[own][other], products[other][other]);
    const covariance = products[own][y] - slope * products[other][y];
    const variance = products[own][own] - slope * products[own][other];
    return Math.sign(covariance) * Math.sqrt(per(per(covariance ** 2, variance), total));
  };
  const first = semipartial(a, b);
  return [first, semipartial(b, a), per(per(products[a][y] ** 2, products[a][a]), total) - first ** 2];
}

/** Draws as many rows as there are, with replacement, and writes how often each came. */
function resample(counts: Float64Array, random: Random): Float64Array {
  counts.fill(0);
  for (let i = 0; i < counts.length; i++) counts[randomIndex(random, counts.length)]++;
  return counts;
}

/**
 * Scales a column to a sum of squared deviations of 1. One that is mostly zeros is not centered, so it stays sparse.
 */
function unitLength(values: Vector): SparseColumn {
  const deviations = centered(values);
  const length = Math.sqrt(inner(deviations, deviations)) || 1;
  const isMostlyZeros = sparseOf(values).rows.length <= values.length / 2;
  return sparseOf((isMostlyZeros ? new Float64Array(values) : deviations).map((value) => value / length));
}

/**
 * Splits what two predictors explain into the part unique to each and the part that they share, with 95% percentile
 * intervals from a bootstrap over rows.
 *
 * A unique share is a square, so its own percentiles could never reach a true value of 0. Its interval is therefore
 * taken on the signed semipartial correlation and then squared, which changes nothing where the sign is never in doubt.
 */
export function commonality(
  data: { first: Vector; second: Vector; covariates: readonly Vector[]; outcome: Vector },
  random: Random,
  { resamples = RESAMPLES, progress = ignoreProgress }: { resamples?: number; progress?: Progress } = {},
): Commonality {
  const columns = [...data.covariates, data.first, data.second, data.outcome].map(unitLength);
  const counts = new Float64Array(data.outcome.length).fill(1);
  const scratch = counts.slice();
  const observed = partsOf(columns, counts, scratch);
  const draws = Array.from({ length: resamples }, (_, draw) => {
    progress(draw / resamples);
    return partsOf(columns, resample(counts, random), scratch);
  });

  const estimate = (of: (parts: Parts) => number): Share => {
    const [low, high] = [0.025, 0.975].map((probability) => quantile(draws, probability, of) ?? NaN);
    return { value: of(observed), low, high };
  };
  const squared = ({ value, low, high }: Share): Share => ({
    value: value ** 2,
    low: low * high < 0 ? 0 : Math.min(low ** 2, high ** 2),
    high: Math.max(low ** 2, high ** 2),
  });
  return {
    first: squared(estimate(([first]) => first)),
    second: squared(estimate(([, second]) => second)),
    shared: estimate(([, , shared]) => shared),
    difference: estimate(([first, second]) => first ** 2 - second ** 2),
  };
}
