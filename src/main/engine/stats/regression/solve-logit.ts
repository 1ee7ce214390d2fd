import { cumsum, max, range } from 'd3-array';
import { Matrix } from 'ml-matrix';
import type { Progress } from '../../../../shared/progress';
import { addScaled, centered } from '../vectors';
import { LogitLikelihood } from './logit-likelihood';
import { ConditionalMode } from './mixed/conditional-mode';
import { fitAsGlmer } from './mixed/glmer';
import { laplaceProblem } from './mixed/laplace-deviance';
import { type Aim, EXACT, FOR_LIKELIHOOD, optimize, ROUGH, whiten, type Optimum, type State } from './mixed/optimize';
import { offZero, startingTheta } from './mixed/theta';
import type { Model } from './model';
import type { Failure, Solution, SolveOptions } from './solution';
import { addColumn, denseOf, multiplier } from '../sparse';
import { doubles } from './workspace';

const MAX_NEWTON_STEPS = 100;

interface NewtonFit {
  x: number[];
  value: number;
  /** Times its transpose, the covariance of x. */
  axes: Matrix;
  /** The step that it would take next, and whether that would gain nothing. */
  step: number[];
  converged: boolean;
}

/** The model without random effects, by Newton's method. */
function newton(likelihood: LogitLikelihood, onStep: () => void): NewtonFit {
  const { counts, thresholdCount, predictors, score } = likelihood;
  const [none, downhill] = [doubles(score.length), doubles(score.length)];
  const valueAt = (x: number[]): number => (likelihood.setParameters(x) ? likelihood.evaluate(none) : Infinity);
  const thresholds = cumsum(counts.slice(0, thresholdCount)).map((count) => Math.log(count / (score.length - count)));
  let x = [...thresholds, ...predictors.map(() => 0)];
  let value = valueAt(x);
  if (x.length === 0) return { x, value, axes: new Matrix(0, 0), step: [], converged: true };
  for (let steps = 1; ; steps++) {
    onStep();
    const { axes } = whiten(likelihood.information().hessian, 1e-300);
    addScaled(downhill.fill(0), -1, score);
    const slopes = Matrix.rowVector(likelihood.gradient(downhill, none, none)).mmul(axes);
    const step = axes.mmul(slopes.transpose()).neg().getColumn(0);
    const converged = slopes.norm('frobenius') < 1e-5;
    if (converged || steps === MAX_NEWTON_STEPS) return { x, value, axes, step, converged };
    const [from, before] = [x, value];
    for (let length = 1; length === 1 || (!(value <= before * (1 + 1e-11)) && length > 1e-9); length /= 2) {
      x = from.map((parameter, j) => parameter + length * step[j]);
      value = valueAt(x);
    }
  }
}

/**
 * Turns the fitted parameters into those that are reported. In an ordinal model the thresholds absorb the intercept.
 */
function parameterMap({ fixed: { toOriginal } }: Model, thresholdCount: number): Matrix {
  if (thresholdCount === 0) return toOriginal;
  const size = thresholdCount + toOriginal.rows - 1;
  const entry = (a: number, b: number): number => {
    if (b < thresholdCount) return Number(a === b);
    const column = b - thresholdCount + 1;
    return a < thresholdCount ? -toOriginal.get(0, column) : toOriginal.get(a - thresholdCount + 1, column);
  };
  return new Matrix(range(size).map((a) => range(size).map((b) => entry(a, b))));
}

/** R's `glm` and `clm`, or with random effects `glmer` and `clmm`. */
export function solveLogit(model: Model, options: SolveOptions, progress: Progress): Solution | Failure {
  const { family, outcome, offset, fixed, random } = model;
  const thresholdCount = family === 'ordinal' ? outcome.categories.length - 1 : 0;
  // The thresholds replace the intercept, which is column 0.
  const first = thresholdCount > 0 ? 1 : 0;
  const [basis, columns] = [fixed.basis.slice(first), fixed.columns.slice(first)];
  const likelihood = new LogitLikelihood(outcome.values, thresholdCount, basis, offset);
  const toOriginal = parameterMap(model, thresholdCount);
  const inOriginal = multiplier(toOriginal);
  const plain = newton(likelihood, () => progress(0));

  // Under separation the likelihood stops rising, while each step still moves some rows by about one logit.
  const strides = new Float64Array(offset.length);
  basis.forEach((column, j) => addColumn(strides, plain.step[thresholdCount + j], column));
  if (strides.some((stride) => Math.abs(stride) > 0.1)) {
    const runaway = inOriginal(plain.step).slice(thresholdCount);
    const reach = columns.map(
      (column, j) => Math.abs(runaway[j]) * max(centered(denseOf(column, offset.length)), Math.abs)!,
    );
    return { failure: 'separation', columns: columns.filter((_, j) => reach[j] > 0.05 * max(reach)!) };
  }
  if (!plain.converged) return { failure: 'convergence' };

  if (!random) {
    const spread = toOriginal.mmul(plain.axes);
    const logLik = outcome.constant - plain.value;
    const covariance = spread.mmul(spread.transpose()).to2DArray();
    return {
      method: 'maximum likelihood',
      logLik,
      maximumLogLik: logLik,
      estimates: inOriginal(plain.x),
      covariance,
      theta: [],
    };
  }

  let done = 0;
  const report: Progress = (fraction) => progress((done = Math.max(done, fraction)));
  const mode = new ConditionalMode(random, likelihood, () => progress(done));
  const theta = options.theta ? offZero(random, options.theta, likelihood.meanWeight()) : startingTheta(random);
  const start = [...plain.x, ...theta];
  const { isRough, likelihoodOnly } = options;
  const aim: Aim = likelihoodOnly
    ? { tolerance: FOR_LIKELIHOOD }
    : { observe: inOriginal, tolerance: isRough ? ROUGH : EXACT };
  const fitAtMode = (): Optimum<State> => optimize({ ...laplaceProblem(mode, start), ...aim }, report);
  const { x, state, converged, covariance } =
    family === 'binomial' && !isRough ? fitAsGlmer(mode, start, aim, fitAtMode, report) : fitAtMode();
  if (!converged) return { failure: 'convergence' };
  const logLik = outcome.constant - state.value;
  return {
    method: 'Laplace',
    logLik,
    maximumLogLik: logLik,
    estimates: inOriginal(x),
    covariance,
    theta: x.slice(likelihood.parameterCount),
  };
}
