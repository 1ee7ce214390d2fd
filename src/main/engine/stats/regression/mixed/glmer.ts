import { stage, type Progress } from '../../../../../shared/progress';
import { addProducts, addScaled } from '../../vectors';
import { sparseDot } from '../../sparse';
import { doubles } from '../workspace';
import { ConditionalMode } from './conditional-mode';
import { laplaceProblem } from './laplace-deviance';
import { type Aim, FOR_LIKELIHOOD, impossible, optimize, type Optimum, type State } from './optimize';
import { PenalizedSystem } from './penalized-system';
import { offZero } from './theta';

// lme4's glmer does not take H quite at the mode. It first fits the model with β found along with the mode (its
// nAGQ = 0). Every later evaluation starts from that fit, and keeps the H of its first Newton step if the second gains
// less than `tolPwrss`, as it nearly always does. That moves estimates by up to a tenth of a standard error and standard
// errors by up to 2%. Blafe's numbers must be those that a reviewer gets from R, so it takes the same path.

const TOL_PWRSS = 1e-7;
const NEAR_TOL_PWRSS = TOL_PWRSS / 4;

/** The first fit, a problem in θ alone. It leaves `mode` at its random effects, and returns its parameters. */
function fitJointly(mode: ConditionalMode, start: number[], progress: Progress): number[] | undefined {
  const { design, likelihood } = mode;
  const joint = new ConditionalMode(
    { ...design, free: likelihood.predictors },
    likelihood.withoutPredictors(),
    mode.onWork,
  );
  const beta = joint.u.subarray(design.size);
  beta.set(start.slice(0, beta.length));
  const problem = laplaceProblem(joint, start.slice(beta.length));
  const { x, converged } = optimize({ ...problem, tolerance: FOR_LIKELIHOOD }, progress);
  if (!converged || problem.evaluate(x) === impossible) return undefined;
  mode.u.set(joint.u.subarray(0, design.size));
  mode.setParameters([...beta, ...x]);
  mode.penalized();
  return [...beta, ...x];
}

/**
 * The Laplace approximation with H taken one Newton step from where the mode is now. `gain` is the share of the
 * penalized deviance that further steps would remove, which glmer compares with `tolPwrss`.
 */
function oneStepDeviance(mode: ConditionalMode): (x: number[]) => State & { gain?: number } {
  const { design, likelihood, loadings, u, drift } = mode;
  const { fixedPart, score, predictors } = likelihood;
  const [firstWeight, firstSystem] = [likelihood.weight.slice(), new PenalizedSystem(design, mode.onWork)];
  const [target, force] = [score.slice(), doubles(design.rows)];
  const stepped = { effects: u, rows: doubles(design.rows) };
  loadings.toRows(u, force);
  addScaled(force, 1, fixedPart);
  addProducts(target, 1, firstWeight, force);

  return (x) => {
    mode.setParameters(x);
    firstSystem.factor(loadings.v, firstWeight);
    force.set(target);
    addProducts(force, -1, firstWeight, fixedPart);
    mode.respond(force, firstSystem, stepped);
    const afterOneStep = mode.penalized();
    const logDeterminant = mode.factor();
    mode.differentiate();
    const adjoint = mode.respond(drift, firstSystem, mode.adjoint);
    addProducts(drift, -1, firstWeight, adjoint.rows);
    addProducts(force, -1, firstWeight, stepped.rows);
    loadings.addPull(drift, u);
    loadings.addPull(force, adjoint.effects);
    const found = mode.find(0, false);
    if (!found) return impossible;
    addScaled(force.fill(0), -1, score);
    loadings.addPull(force, u);
    addScaled(drift, -1, score);
    return {
      value: found.penalized + logDeterminant / 2,
      gradient: [...predictors.map((column) => sparseDot(column, drift)), ...loadings.thetaGradient()],
      gain: afterOneStep / found.penalized - 1,
    };
  };
}

/**
 * A logistic mixed model as glmer fits it. Where glmer would take more steps and reach the mode, `fitAtMode` is used.
 */
export function fitAsGlmer(
  mode: ConditionalMode,
  start: number[],
  aim: Aim,
  fitAtMode: () => Optimum<State>,
  progress: Progress,
): Optimum<State> {
  const { parameterCount } = mode.likelihood;
  const first = parameterCount > 0 && fitJointly(mode, start, stage(progress, 0, 0.4));
  if (!first) return fitAtMode();
  const [beta, firstTheta] = [first.slice(0, parameterCount), first.slice(parameterCount)];
  const theta = offZero(mode.design, firstTheta, mode.likelihood.meanWeight());
  const oneStep = oneStepDeviance(mode);
  const second = optimize(
    { start: [...beta, ...theta], evaluate: oneStep, basisAt: (x) => mode.basisAt(x), ...aim },
    stage(progress, 0.4, 1),
  );
  if (!second.converged || !(second.state.gain! < TOL_PWRSS)) return fitAtMode();
  if (second.state.gain! < NEAR_TOL_PWRSS) return second;
  // glmer's deviance jumps at the tolerance, so a better optimum can lie just across it.
  const across = fitAtMode();
  const isBetter = across.converged && across.state.value < second.state.value;
  return isBetter && oneStep(across.x).gain! >= TOL_PWRSS ? across : second;
}
