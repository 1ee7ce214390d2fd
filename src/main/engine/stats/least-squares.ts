import { backSubstitute, inverseOf, type Triangle } from './triangles';
import { addScaled, dot, inner, plus, type Vector } from './vectors';

/** R's `lm` drops a column when the earlier ones leave less than this part of its length. */
export const ALIAS_TOLERANCE = 1e-7;

/** X = QR over the columns that were kept. */
interface Decomposition {
  kept: number[];
  /** Columns that are a weighted sum of earlier ones, and so have no estimate. */
  aliased: number[];
  /** Orthonormal columns, one per kept column. */
  q: Float64Array[];
  r: Triangle;
}

export interface LeastSquares extends Decomposition {
  /** One per column given; NaN where it is aliased. */
  coefficients: number[];
  /** The outcome's part along each column of q. */
  effects: number[];
  fitted: Float64Array;
  residuals: Float64Array;
  /** The residual sum of squares. */
  rss: number;
  residualDf: number;
}

/** Takes from `rest`, in place, its part along each column of q, and returns those parts. */
function project(q: readonly Float64Array[], rest: Float64Array): number[] {
  const parts = q.map(() => 0);
  const before = inner(rest, rest);
  // Where little is left, a second pass removes what rounding left after the first.
  for (let pass = 0; pass === 0 || (pass === 1 && inner(rest, rest) < before / 1e4); pass++) {
    q.forEach((column, j) => {
      const part = inner(column, rest);
      addScaled(rest, -part, column);
      parts[j] += part;
    });
  }
  return parts;
}

/** Adds a column by Gram–Schmidt, so that of two aliased columns the later is dropped, as in R. */
function append({ kept, aliased, q, r }: Decomposition, column: Vector): void {
  const rest = new Float64Array(column);
  const whole = Math.sqrt(inner(rest, rest));
  const parts = project(q, rest);
  const length = Math.sqrt(inner(rest, rest));
  const isKept = length > ALIAS_TOLERANCE * whole;
  (isKept ? kept : aliased).push(kept.length + aliased.length);
  if (!isKept) return;
  for (let i = 0; i < rest.length; i++) rest[i] /= length;
  q.push(rest);
  r.push(new Float64Array([...parts, length]));
}

/**
 * Ordinary least squares of y on the columns. For an intercept, pass a column of ones first. Given an `earlier` fit of
 * the same y, the columns are added to that fit's, whose work is reused.
 */
export function leastSquares(columns: readonly Vector[], y: Vector, earlier?: LeastSquares): LeastSquares {
  const { kept = [], aliased = [], q = [], r = [], effects: known = [] } = earlier ?? {};
  const found = { kept: [...kept], aliased: [...aliased], q: [...q], r: [...r] };
  for (const column of columns) append(found, column);
  const residuals = new Float64Array(earlier?.residuals ?? y);
  const effects = [...known, ...project(found.q.slice(q.length), residuals)];
  const coefficients = Array<number>(found.kept.length + found.aliased.length).fill(NaN);
  backSubstitute(found.r, effects).forEach((estimate, j) => (coefficients[found.kept[j]] = estimate));
  return {
    ...found,
    effects,
    coefficients,
    fitted: plus(new Float64Array(y), -1, residuals),
    residuals,
    rss: inner(residuals, residuals),
    residualDf: y.length - found.kept.length,
  };
}

/** One per column given; NaN where it is aliased. */
export function standardErrors(fit: LeastSquares): number[] {
  const errors = fit.coefficients.map(() => NaN);
  inverseOf(fit.r).forEach((row, j) => (errors[fit.kept[j]] = Math.sqrt((dot(row, row) * fit.rss) / fit.residualDf)));
  return errors;
}

/** The hat values: how far each row pulls its own fitted value, from 0 to 1. */
export function leverages({ q, residuals }: LeastSquares): Float64Array {
  return residuals.map((_, i) => q.reduce((total, column) => total + column[i] ** 2, 0));
}
