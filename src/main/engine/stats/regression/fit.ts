import { InputError } from '../../../../shared/errors';
import { ignoreProgress, type Progress } from '../../../../shared/progress';
import type { Coefficient, Estimates, Family, Fit } from '../../../../shared/regression';
import { tP, tQuantile } from '../distributions';
import { rowCountOf, type DataTable } from './data-table';
import { describeFailure, doubtsAfter, doubtsBefore, obstacleTo } from './doubts';
import { print } from './formula/expression';
import { readFormula, type Formula } from './formula/formula';
import { modelFrame } from './frame';
import { varianceComponents } from './mixed/variance-components';
import { buildModel, type Model } from './model';
import type { Failure, Solution, SolveOptions } from './solution';
import { solveLinear } from './solve-linear';
import { solveLogit } from './solve-logit';
import { inWorkspace } from './workspace';

export function formulaFor(source: string, table: DataTable): Formula {
  return readFormula(
    source,
    table.columns.map(({ name }) => name),
  );
}

/** The first steps of a fit: read the formula, find the complete rows, and build the matrices. */
export function specify(source: string, family: Family, table: DataTable): Model {
  const formula = formulaFor(source, table);
  if (!formula.fixed.intercept && formula.fixed.terms.length + formula.random.length === 0) {
    throw new InputError('The formula has nothing to estimate. Put a predictor after the ~.');
  }
  return buildModel(formula, family, modelFrame(formula, table));
}

export function solve(model: Model, options: SolveOptions, progress: Progress): Solution | Failure {
  return inWorkspace(() => (model.family === 'gaussian' ? solveLinear : solveLogit)(model, options, progress));
}

/** The names of the coefficients, as R gives them. */
function termsOf({ family, outcome: { categories }, fixed }: Model): string[] {
  const names = fixed.columns.map(({ name }) => name);
  if (family !== 'ordinal') return names;
  return [...categories.slice(1).map((category, k) => `${categories[k]}|${category}`), ...names.slice(1)];
}

export function parameterCount(model: Model): number {
  return termsOf(model).length + (model.random?.entries.length ?? 0) + Number(model.family === 'gaussian');
}

function coefficientOf(term: string, estimate: number, variance: number, df?: number): Coefficient {
  const se = Math.sqrt(variance);
  const [statistic, margin] = [estimate / se, se * tQuantile(0.975, df ?? Infinity)];
  return {
    term,
    estimate,
    se,
    df,
    statistic,
    p: tP(statistic, df ?? Infinity),
    low: estimate - margin,
    high: estimate + margin,
  };
}

/** The variance parameters θ of each fit, from which the search for a smaller model can start. */
export const thetaOf = new WeakMap<Estimates, number[]>();

/** Fits a model. The doubts travel with the result, and a failed fit has no estimates. */
export function fitModel(model: Model, source: string, progress = ignoreProgress, options: SolveOptions = {}): Fit {
  const { formula, family, frame, outcome, random } = model;
  const described = {
    formula: source.trim(),
    family,
    outcome: print(formula.outcome),
    categories: outcome.categories,
    rows: frame.observed,
    omitted: rowCountOf(frame.table) - frame.observed,
    omissions: frame.omissions,
  };
  const obstacle = obstacleTo(model);
  if (obstacle) return { ...described, doubts: [obstacle] };
  const solution = solve(model, options, progress);
  const failed = (failure: Failure): Fit => ({
    ...described,
    doubts: [describeFailure(failure, model), ...doubtsBefore(model).filter(({ kind }) => kind !== 'aliased')],
  });
  if ('failure' in solution) return failed(solution);

  const { method, logLik, maximumLogLik, estimates, covariance, df, theta, residualSd } = solution;
  const coefficients = termsOf(model).map((term, j) => coefficientOf(term, estimates[j], covariance[j][j], df?.[j]));
  if (!coefficients.every(({ p, low }) => p >= 0 && Number.isFinite(low))) return failed({ failure: 'convergence' });
  const fitted = random ? varianceComponents(random, theta, residualSd) : [];
  const aic = 2 * (parameterCount(model) - maximumLogLik);
  const components = fitted.map(({ component }) => component);
  const found = { method, logLik, aic, coefficients, covariance, components, residualSd };
  thetaOf.set(found, theta);
  return { ...described, doubts: [...doubtsBefore(model), ...doubtsAfter(model, fitted)], estimates: found };
}

/** @example regress('rating ~ gnm + (1 | participant) + (1 | item)', 'ordinal', trials) */
export function regress(
  source: string,
  family: Family,
  table: DataTable,
  progress?: Progress,
  options?: SolveOptions,
): Fit {
  return fitModel(specify(source, family, table), source, progress, options);
}
