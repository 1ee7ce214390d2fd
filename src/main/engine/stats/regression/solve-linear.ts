import { sum } from 'd3-array';
import { Matrix } from 'ml-matrix';
import { stage, type Progress } from '../../../../shared/progress';
import { dot } from '../vectors';
import { project, unscaledCovariance } from './basis';
import { linearDeviance, type LinearState } from './mixed/linear-deviance';
import { EXACT, FOR_LIKELIHOOD, optimize, type Optimum, type Problem } from './mixed/optimize';
import { offZero, startingTheta, thetaScales } from './mixed/theta';
import type { Model } from './model';
import type { Failure, Solution, SolveOptions } from './solution';
import { multiplier } from '../sparse';

/** A standard deviation this many times the residual's means that there is no residual to speak of. */
const NO_RESIDUAL = 1e5;

/** R's `lm`, or with random effects `lmer` with the degrees of freedom of lmerTest. */
export function solveLinear(
  { outcome, offset, fixed, random }: Model,
  options: SolveOptions,
  progress: Progress,
): Solution | Failure {
  const y = outcome.values.map((value, row) => value - offset[row]);
  const residuals = y.slice();
  const { coefficients } = project(fixed, residuals);
  const [rss, residualDf] = [dot(residuals, residuals), y.length - coefficients.length];
  if (residualDf < 1 || rss <= 1e-26 * dot(y, y)) return { failure: 'exact' };
  const { toOriginal } = fixed;
  const inOriginal = multiplier(toOriginal);

  if (!random) {
    const logLik = (-y.length / 2) * (1 + Math.log((2 * Math.PI * rss) / y.length));
    return {
      method: 'least squares',
      logLik,
      maximumLogLik: logLik,
      estimates: inOriginal(coefficients),
      covariance: unscaledCovariance(fixed)
        .mul(rss / residualDf)
        .to2DArray(),
      df: coefficients.map(() => residualDf),
      theta: [],
      residualSd: Math.sqrt(rss / residualDf),
    };
  }

  let done = 0;
  const report: Progress = (fraction) => progress((done = fraction));
  // Fitting what least squares left keeps a large mean from drowning the digits that matter.
  const deviance = linearDeviance(random, fixed.basis, residuals, () => progress(done));
  const fit = (
    start: number[],
    restricted: boolean,
    part: Progress,
    observe?: Problem<LinearState>['observe'],
  ): Optimum<LinearState> =>
    optimize(
      {
        start,
        evaluate: (theta) => deviance(theta, restricted),
        basisAt: (theta) => Matrix.diag(thetaScales(random, theta, 1)),
        observe,
        tolerance: restricted ? EXACT : FOR_LIKELIHOOD,
      },
      part,
    );
  const recipes = toOriginal.to2DArray();
  const variances = (_: number[], { covarianceWith }: LinearState): number[] =>
    recipes.map((recipe) => dot(recipe, covarianceWith(recipe)));

  const restricted = !options.likelihoodOnly;
  const first = fit(
    options.theta ? offZero(random, options.theta, 1) : startingTheta(random),
    restricted,
    stage(report, 0, restricted ? 0.8 : 1),
    restricted ? variances : undefined,
  );
  if (first.x.some((value) => Math.abs(value) > NO_RESIDUAL)) return { failure: 'exact' };
  if (!first.converged) return { failure: 'convergence' };
  const { value, beta, residualVariance, covarianceWith } = restricted ? deviance(first.x, true) : first.state;
  const covariance = restricted ? recipes.map((recipe) => inOriginal(covarianceWith(recipe))) : [];
  const refit = !restricted ? first : options.isRough ? undefined : fit(first.x, false, stage(report, 0.8, 1));
  return {
    method: 'REML',
    // The restricted likelihood depends on the scale of the columns.
    logLik: -value + sum(toOriginal.diag(), Math.log),
    maximumLogLik: refit?.converged ? -refit.state.value : NaN,
    estimates: inOriginal(beta.map((change, j) => coefficients[j] + change)),
    covariance,
    // Satterthwaite: 2v² / Var(v) for a variance v, which is uncertain through θ and through the residual variance.
    df: first.covariance.map((row, j) => 2 / (row[j] / covariance[j][j] ** 2 + 2 / residualDf)),
    theta: first.x,
    residualSd: Math.sqrt(residualVariance),
  };
}
