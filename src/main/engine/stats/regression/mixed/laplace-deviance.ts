import { addProducts, addScaled, inner } from '../../vectors';
import type { ConditionalMode } from './conditional-mode';
import { impossible, type Problem, type State } from './optimize';

/**
 * The Laplace approximation to the negative log-likelihood: −log p(y | û) + ½ |û|² + ½ log |H| at the mode û. The
 * gradient is exact. It follows the mode as it moves, at the cost of one more solve (the adjoint method).
 */
export function laplaceDeviance(mode: ConditionalMode, x: number[], slack = 0): State {
  const found = mode.setParameters(x) && mode.find(slack);
  if (!found) return impossible;
  const { loadings, likelihood, drift } = mode;
  const { score, weight } = likelihood;
  mode.differentiate();
  // The search may stop short of the mode, so the adjoint and the value are corrected by the gradient that is left.
  const adjoint = mode.respond(drift, mode.system, mode.adjoint, mode.uphill);
  addScaled(drift, -1, score);
  addProducts(drift, -1, weight, adjoint.rows);
  loadings.addPull(drift, mode.u);
  loadings.addPull(score, adjoint.effects);
  return {
    value: found.penalized + (found.logDeterminant + found.distance) / 2 + inner(adjoint.effects, mode.uphill),
    gradient: [...likelihood.gradient(drift, mode.leverage, adjoint.rows), ...loadings.thetaGradient()],
  };
}

export function laplaceProblem(mode: ConditionalMode, start: number[]): Problem<State> {
  return { start, evaluate: (x, slack) => laplaceDeviance(mode, x, slack), basisAt: (x) => mode.basisAt(x) };
}
