import { fP } from './distributions';
import { type LeastSquares, leastSquares, leverages } from './least-squares';
import { centered, exceedsRounding, inner, type Vector } from './vectors';

/** A share of the variance below this is rounding. */
export const NOTHING = 1e-12;

/** A regression with an intercept, which is coefficient 0. */
export interface LinearFit extends LeastSquares {
  /** NaN where the outcome is constant. */
  r2: number;
  /** The outcome's sum of squares about its mean. */
  tss: number;
}

/** What a larger model adds to a smaller one inside it. */
export interface Gain {
  r2Before: number;
  r2After: number;
  share: number;
  /** NaN, as is p, where there is nothing to test: no new column, or no variance left. */
  f: number;
  df: [number, number];
  p: number;
}

/** Given an `earlier` fit of the same y, the predictors are added to that fit's. */
export function fitLinear(predictors: readonly Vector[], y: Vector, earlier?: LinearFit): LinearFit {
  const fit = leastSquares(earlier ? predictors : [new Float64Array(y.length).fill(1), ...predictors], y, earlier);
  const deviations = centered(y);
  const tss = inner(deviations, deviations);
  return { ...fit, tss, r2: exceedsRounding(tss, y, deviations) ? Math.max(0, 1 - fit.rss / tss) : NaN };
}

/** The F test of R's `anova(smaller, larger)`. A third model, if given, supplies the error term. */
export function gainOver(smaller: LinearFit, larger: LinearFit, fullest = larger): Gain {
  const df: [number, number] = [smaller.residualDf - larger.residualDf, fullest.residualDf];
  const [share, left] = [larger.r2 - smaller.r2, 1 - fullest.r2].map((part) => (part < NOTHING ? 0 : part));
  const f = df[0] > 0 && df[1] > 0 ? share / df[0] / (left / df[1]) : NaN;
  return { r2Before: smaller.r2, r2After: larger.r2, share, f, df, p: fP(f, ...df) };
}

/** R² when each item is predicted by a fit to all the others. It is negative where the mean predicts better. */
export function leaveOneOutR2(fit: LinearFit): number {
  const errors = leverages(fit).map((leverage, i) =>
    1 - leverage < NOTHING ? NaN : fit.residuals[i] / (1 - leverage),
  );
  return Number.isNaN(fit.r2) ? NaN : 1 - inner(errors, errors) / fit.tss;
}

export interface Influence {
  leverage: Float64Array;
  /** Residuals in units of their own standard error, as R's `rstandard` gives them. */
  standardized: Float64Array;
  /** Cook's distance: how far all the fitted values move when the item is left out. */
  cook: Float64Array;
}

export function influenceOf(fit: LinearFit): Influence {
  const leverage = leverages(fit);
  const variance = 1 - fit.r2 > NOTHING ? fit.rss / fit.residualDf : NaN;
  const standardized = leverage.map((h, i) =>
    1 - h < NOTHING ? NaN : fit.residuals[i] / Math.sqrt(variance * (1 - h)),
  );
  const cook = leverage.map((h, i) => (standardized[i] ** 2 * h) / (fit.kept.length * (1 - h)));
  return { leverage, standardized, cook };
}

/** One 0/1 column for each level but the first: R's treatment contrasts. */
export function indicators(values: readonly string[]): number[][] {
  return [...new Set(values)].slice(1).map((level) => values.map((value) => Number(value === level)));
}
