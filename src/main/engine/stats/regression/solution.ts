import type { Estimates } from '../../../../shared/regression';
import type { MatrixColumn } from './model-matrix';

export interface SolveOptions {
  /** Gives only `maximumLogLik`, as a likelihood-ratio test needs. */
  likelihoodOnly?: boolean;
  /** That of a fit with the same random effects, from which the search is shorter. */
  theta?: number[];
  /**
   * Enough for one of many simulated studies: a logit model's estimates to a few hundredths of a standard error and
   * without glmer's detour, and no second fit of a linear one, whose `maximumLogLik` stays unknown.
   */
  isRough?: boolean;
}

/** The numbers of a fit, in the order of the thresholds and then the model's columns. */
export interface Solution {
  method: Estimates['method'];
  logLik: number;
  /** The same, except under REML. */
  maximumLogLik: number;
  estimates: number[];
  covariance: number[][];
  df?: number[];
  theta: number[];
  residualSd?: number;
}

export type Failure =
  | { failure: 'convergence' }
  | { failure: 'exact' }
  /** The columns whose coefficients run off to infinity. */
  | { failure: 'separation'; columns: MatrixColumn[] };
