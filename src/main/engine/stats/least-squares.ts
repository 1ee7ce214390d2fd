import { backSubstitute, inverseOf, type Triangle } from './triangles';
import { addScaled, dot, inner, plus, type Vector } from './vectors';

/** R's `lm` drops a column when the earlier ones leave less than this part of its length. */
export const ALIAS_TOLERANCE = 1e-7;

/** X = QR over the columns that were kept. */
export interface Decomposition {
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

/** Gram–Schmidt in the order given, so that of two aliased columns the later is dropped, as in R. */
export function decompose(columns: readonly Vector[]): Decomposition {
  const result: Decomposition = { kept: [], aliased: [], q: [], r: [] };
  columns.forEach((column, j) => {
    const rest = new Float64Array(column);
    const whole = Math.sqrt(inner(rest, rest));
    const parts = project(result.q, rest);
    const length = Math.sqrt(inner(rest, rest));
    if (length > ALIAS_TOLERANCE * whole) {
      result.kept.push(j);
      for (let i = 0; i < rest.length; i++) rest[i] /= length;
      result.q.push(rest);
      result.r.push(new Float64Array([...parts, length]));
    } else result.aliased.push(j);
  });
  return result;
}

/** Ordinary least squares of y on the columns. For an intercept, pass a column of ones first. */
export function leastSquares(columns: readonly Vector[], y: Vector): LeastSquares {
  const decomposition = decompose(columns);
  const { kept, q, r } = decomposition;
  const residuals = new Float64Array(y);
  const coefficients = columns.map(() => NaN);
  backSubstitute(r, project(q, residuals)).forEach((estimate, j) => (coefficients[kept[j]] = estimate));
  return {
    ...decomposition,
    coefficients,
    fitted: plus(new Float64Array(y), -1, residuals),
    residuals,
    rss: inner(residuals, residuals),
    residualDf: y.length - kept.length,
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
