import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import type { Progress } from '../../../../../shared/progress';
import { minimize } from '../../lbfgs';
import { multiplier } from '../../sparse';
import { choleskyOf, inverseOf } from '../../triangles';

// When to stop, in units of about one standard error: the steepest `slope` that may be left, the `distance` that a
// Newton step may still move, and the `slack` allowed to the inner search for the random effects.
export const EXACT = { slope: 1e-4, distance: 0.005, slack: 1e-6 };
/** Looser, since the error of a log-likelihood is only half the square of the slope. */
export const FOR_LIKELIHOOD = { ...EXACT, slope: 0.002 };
export const ROUGH = { slope: 0.02, distance: 0.06, slack: 1e-5 };
/** The step from which the curvature is measured. */
const PROBE = 1e-3;
const FLATTEST = 1e-4;
/** The inner search's slack, as a share of the outer one's slope: far from the optimum it need not be exact. */
const SLACK = 0.003;

const ROUNDS = 6;
const ITERATIONS_PER_ROUND = 100;

export interface State {
  /** A negative log-likelihood. */
  value: number;
  gradient: number[];
}

/** The state of invalid parameters, such as thresholds out of order. */
export const impossible: State = { value: Infinity, gradient: [] };

export interface Problem<S extends State> {
  start: number[];
  /** `slack` is how many standard deviations from its own optimum an inner search may stop. */
  evaluate(x: number[], slack?: number): S;
  /** Columns that are steps of about one standard error from x, in unrelated directions. */
  basisAt(x: number[]): Matrix;
  /**
   * Quantities whose sampling covariance is wanted. Without any, the curvature is measured only if the search stalls.
   */
  observe?: (x: number[], state: S) => number[];
  tolerance?: typeof EXACT;
}

export type Aim = Pick<Problem<State>, 'observe' | 'tolerance'>;

export interface Optimum<S extends State> {
  x: number[];
  state: S;
  converged: boolean;
  /** Of the observed quantities, by the delta method. */
  covariance: number[][];
}

/**
 * Axes A with AᵀMA = I: for a Hessian M, uncorrelated steps of one standard error. They come from the Cholesky factor,
 * unless M may curve less than `flattest` in some direction. They are then its eigenvectors, which are slower to find,
 * and the first has the `lowest` curvature.
 */
export function whiten(symmetric: Matrix, flattest: number): { axes: Matrix; lowest: number } {
  const root = choleskyOf(symmetric.to2DArray());
  if (root) {
    const axes = new Matrix(inverseOf(root));
    const lowest = axes.norm('frobenius') ** -2;
    if (lowest > flattest) return { axes, lowest };
  }
  const { eigenvectorMatrix, realEigenvalues } = new EigenvalueDecomposition(symmetric, { assumeSymmetric: true });
  const lengths = realEigenvalues.map((value) => 1 / Math.sqrt(Math.max(Math.abs(value), flattest)));
  return { axes: eigenvectorMatrix.mulRowVector(lengths), lowest: realEigenvalues[0] };
}

/**
 * Finds the maximum likelihood by L-BFGS, and checks it against the curvature there, which comes from differences of
 * exact gradients. From a saddle, or a point that a Newton step would still move, it sets out again.
 */
export function optimize<S extends State>(problem: Problem<S>, progress: Progress): Optimum<S> {
  const { tolerance = EXACT } = problem;
  let last: { x: number[]; slack: number; state: S } | undefined;
  let done = 0;
  const evaluate = (x: number[], slack = tolerance.slack): S => {
    progress(done);
    if (!last || last.slack > slack || last.x.some((value, i) => value !== x[i]))
      last = { x, slack, state: problem.evaluate(x, slack) };
    return last.state;
  };
  const basisAt = (x: number[]): Matrix => (evaluate(x, Infinity), problem.basisAt(x));

  function descend(from: number[], basis: Matrix): { x: number[]; steepest: number } {
    const [moveOf, slopesOf] = [multiplier(basis), multiplier(basis.transpose())];
    const along = (step: Float64Array): number[] => moveOf(step).map((move, i) => from[i] + move);
    let slack = SLACK;
    const { x: step, gradient } = minimize(
      (step, gradient) => {
        const state = evaluate(along(step), slack);
        if (!Number.isFinite(state.value)) return Infinity;
        gradient.set(slopesOf(state.gradient));
        return state.value;
      },
      new Float64Array(basis.columns),
      {
        gradientTolerance: tolerance.slope,
        maxIterations: ITERATIONS_PER_ROUND,
        memory: 40,
        onIteration(steepest) {
          slack = Math.max(tolerance.slack, SLACK * Math.min(10, steepest));
          // The slope falls about geometrically, from some tens to the tolerance.
          done = Math.max(done, 0.75 * Math.min(1, Math.log(30 / steepest) / Math.log(30 / tolerance.slope)));
        },
      },
    );
    return { x: along(step), steepest: Math.max(...gradient.map(Math.abs)) };
  }

  let x = problem.start;
  if (!Number.isFinite(evaluate(x, SLACK).value)) return { x, state: evaluate(x), converged: false, covariance: [] };
  let basis = basisAt(x);
  for (let round = 1; ; round++) {
    const descent = descend(x, basis);
    x = descent.x;
    const state = evaluate(x);
    const failure = { x, state, converged: false, covariance: [] };
    if (!Number.isFinite(state.value)) return failure;
    if (!problem.observe && descent.steepest <= tolerance.slope) return { ...failure, converged: true };

    basis = basisAt(x);
    const slopesOf = multiplier(basis.transpose());
    const [slopes, observed] = [slopesOf(state.gradient), problem.observe?.(x, state) ?? []];
    const change = (after: number[], before: number[]): number[] =>
      after.map((value, i) => (value - before[i]) / PROBE);
    const probes = x.map((_, j) => {
      done = Math.max(done, 0.75 + (0.25 * j) / x.length);
      const moved = x.map((value, i) => value + PROBE * basis.get(i, j));
      const probe = evaluate(moved);
      return {
        slopes: change(slopesOf(probe.gradient), slopes),
        observed: change(problem.observe?.(moved, probe) ?? [], observed),
      };
    });
    const hessian = new Matrix(probes.map((probe) => probe.slopes));
    if (!Number.isFinite(hessian.sum())) return failure;
    const { axes, lowest } = whiten(Matrix.add(hessian, hessian.transpose()).div(2), FLATTEST);
    const isSaddle = lowest < -0.02;
    const distance = Matrix.rowVector(slopes).mmul(axes).norm('frobenius');
    if (!isSaddle && (distance < tolerance.distance || (round > 1 && descent.steepest <= tolerance.slope))) {
      const spread = axes.transpose().mmul(new Matrix(probes.map((probe) => probe.observed)));
      return { x, state, converged: true, covariance: spread.transpose().mmul(spread).to2DArray() };
    }
    if (round === ROUNDS) return failure;
    basis = basis.mmul(axes);
    if (isSaddle) x = basis.getColumn(0).map((move, i) => x[i] + 0.3 * move * Math.sqrt(-lowest));
  }
}
