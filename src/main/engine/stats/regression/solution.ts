import type { Estimates } from '../../../../shared/regression';
import type { MatrixColumn } from './model-matrix';

export interface SolveOptions {
  /** Gives only `maximumLogLik`, as a likelihood-ratio test needs. */
  likelihoodOnly?: boolean;
  /** Where to start: θ from another fit with the same random effects, which shortens the search. */
  theta?: number[];
  /**
   * Saves time in a power simulation. A logit model is fitted by plain Laplace, to a few hundredths of a standard
   * error. A linear one is fitted by REML alone, so its `maximumLogLik` is NaN.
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
