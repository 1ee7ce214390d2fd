import { addScaled, inner } from '../../vectors';
import type { SparseColumn } from '../../sparse';
import { doubles } from '../workspace';
import { Loadings } from './loadings';
import { PenalizedSystem } from './penalized-system';
import type { RandomDesign } from './random-design';

export interface LinearState {
  /** The negative log-likelihood, with the fixed effects and the residual variance at their best for this θ. */
  value: number;
  gradient: number[];
  beta: number[];
  residualVariance: number;
  /** The covariance of β with a weighted sum of its entries. It is valid only until another θ is evaluated. */
  covarianceWith: (weights: number[]) => Float64Array;
}

/**
 * The profiled criterion of a linear mixed model (Bates, Mächler, Bolker & Walker 2015), with its exact gradient. The
 * predictors are the free columns of one penalized system, whose solution holds both the random effects and β.
 */
export function linearDeviance(
  random: RandomDesign,
  predictors: SparseColumn[],
  outcome: Float64Array,
  onWork?: () => void,
): (theta: ArrayLike<number>, restricted: boolean) => LinearState {
  const design = { ...random, free: predictors };
  const { rows, size } = design;
  const system = new PenalizedSystem(design, onWork);
  const loadings = new Loadings(design);
  const [ones, residuals, effects] = [rows, rows, size + predictors.length].map(doubles);
  ones.fill(1);
  const u = effects.subarray(0, size);

  return (theta, restricted) => {
    loadings.setTheta(theta);
    const logDeterminant = system.factor(loadings.v, ones)[restricted ? 'whole' : 'random'];
    residuals.set(outcome);
    loadings.toEffects(residuals, effects);
    system.solve(effects, effects);
    loadings.toRows(effects, residuals);
    // These are fitted − observed, the residuals with their sign reversed.
    addScaled(residuals, -1, outcome);
    const df = restricted ? rows - predictors.length : rows;
    const residualVariance = (inner(residuals, residuals) + inner(u, u)) / df;

    system.solveLoadings(loadings.pull, restricted);
    for (let at = 0; at < size; at++) u[at] /= residualVariance;
    loadings.addPull(residuals, u);
    return {
      value: (logDeterminant + df * (1 + Math.log(2 * Math.PI * residualVariance))) / 2,
      gradient: loadings.thetaGradient(),
      beta: [...effects.subarray(size)],
      residualVariance,
      covarianceWith(weights) {
        effects.fill(0).set(weights, size);
        system.solve(effects, effects);
        return effects.subarray(size).map((value) => value * residualVariance);
      },
    };
  };
}
