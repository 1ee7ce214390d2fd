import { range } from 'd3-array';
import { Matrix } from 'ml-matrix';
import { addScaled, inner } from '../../vectors';
import type { LogitLikelihood } from '../logit-likelihood';
import { type SparseColumn, sparseDot, sparseOf } from '../../sparse';
import { type Doubles, doubles } from '../workspace';
import { Loadings } from './loadings';
import { whiten } from './optimize';
import { PenalizedSystem } from './penalized-system';
import type { RandomDesign } from './random-design';
import { thetaScales } from './theta';

/** The squared distance from the mode, in standard deviations, that counts as none. */
const AT_MODE = 1e-14;
const MAX_STEPS = 200;

/** The result of `respond`: a change in the effects, and the change that it makes to each row's η. */
interface Response {
  effects: Doubles;
  rows: Doubles;
}

/**
 * The most probable random effects û of a logistic or cumulative-logit mixed model, and the curvature H there. The
 * parameters x are those of the likelihood, then θ.
 */
export class ConditionalMode {
  readonly system: PenalizedSystem;
  readonly loadings: Loadings;
  readonly u: Doubles;
  /** The gradient that is left at u. */
  readonly uphill: Doubles;
  /** By row, as `differentiate` leaves them: vᵀH⁻¹v, and the derivative of ½ log |H| by η through the row's weight. */
  readonly leverage: Doubles;
  readonly drift: Doubles;
  readonly adjoint: Response;
  private readonly step: Doubles;
  private readonly random: Doubles;
  private isFactored = false;

  constructor(
    readonly design: RandomDesign,
    readonly likelihood: LogitLikelihood,
    readonly onWork?: () => void,
  ) {
    this.system = new PenalizedSystem(design, onWork);
    this.loadings = new Loadings(design);
    const count = design.size + design.free.length;
    [this.u, this.uphill, this.step] = range(3).map(() => doubles(count));
    [this.random, this.leverage, this.drift] = range(3).map(() => doubles(design.rows));
    this.adjoint = { effects: doubles(count), rows: doubles(design.rows) };
  }

  /** False if the thresholds are out of order. */
  setParameters(x: number[]): boolean {
    this.loadings.setTheta(x.slice(this.likelihood.parameterCount));
    return this.likelihood.setParameters(x);
  }

  /** −log p(y | u) + ½ |u|², which the mode minimizes. */
  penalized(): number {
    this.loadings.toRows(this.u, this.random);
    const penalized = this.u.subarray(0, this.design.size);
    return this.likelihood.evaluate(this.random) + inner(penalized, penalized) / 2;
  }

  /** Returns log |H| at the present u. */
  factor(): number {
    this.isFactored = true;
    return this.system.factor(this.loadings.v, this.likelihood.weight).random;
  }

  /**
   * Newton's method from the last mode, to within `slack` standard deviations. Factoring H is slow, so an old factor is
   * reused while the steps shrink quickly. With `endsFactored`, H is factored at the mode, which gives log |H|.
   */
  find(slack = 0, endsFactored = true): { penalized: number; logDeterminant: number; distance: number } | undefined {
    const near = Math.max(AT_MODE, slack ** 2);
    const { u, uphill, step, system } = this;
    let value = this.penalized();
    let previous = Infinity;
    for (let steps = 0; steps < MAX_STEPS && Number.isFinite(value); steps++) {
      this.loadings.toEffects(this.likelihood.score, uphill);
      for (let at = 0; at < this.design.size; at++) uphill[at] -= u[at];
      system.solve(uphill, step);
      let distance = inner(uphill, step);
      if (!endsFactored && distance < near) return { penalized: value, logDeterminant: NaN, distance };
      if (!this.isFactored || distance < near || distance > previous / 30) {
        const logDeterminant = this.factor();
        system.solve(uphill, step);
        distance = inner(uphill, step);
        if (distance < 10 * near) return { penalized: value, logDeterminant, distance };
      }
      previous = distance;
      const ceiling = value * (1 + 1e-11);
      addScaled(u, 1, step);
      value = this.penalized();
      for (let length = 0.5; !(value <= ceiling) && length > 1e-9; length /= 2) {
        addScaled(u, -length, step);
        value = this.penalized();
      }
    }
    u.fill(0);
    this.isFactored = false;
    return undefined;
  }

  /** Fills `leverage` and `drift`, and sets `loadings.pull` to the gradient of ½ log |H|. H must be factored. */
  differentiate(): void {
    const { loadings, leverage, likelihood } = this;
    this.system.solveLoadings(loadings.pull);
    loadings.weighPull(likelihood.weight, leverage);
    likelihood.fillWeightSlopes(leverage, this.drift);
  }

  /** Writes H⁻¹(Vᵀx − less) as the effects, and V times that as the rows. */
  respond(x: Doubles, system: PenalizedSystem, out: Response, less?: Float64Array): Response {
    this.loadings.toEffects(x, this.step);
    if (less) addScaled(this.step, -1, less);
    system.solve(this.step, out.effects);
    this.loadings.toRows(out.effects, out.rows);
    return out;
  }

  /** Steps of one standard error in the thresholds and coefficients, allowing for how the mode moves with them. */
  fixedAxes(): Matrix {
    const { loadings, likelihood, step } = this;
    const { hessian: information, slopes } = likelihood.information();
    const couplings: SparseColumn[] = [];
    slopes.forEach((column, a) => {
      loadings.columnToEffects(column, step);
      couplings.push(sparseOf(step));
      this.system.solve(step, step);
      couplings.forEach((coupling, b) => {
        const left = information.get(a, b) - sparseDot(coupling, step);
        information.set(a, b, left).set(b, a, left);
      });
    });
    return whiten(information, 1e-12).axes;
  }

  /** Steps of about one standard error in every parameter. */
  basisAt(x: number[]): Matrix {
    const { parameterCount } = this.likelihood;
    const scales = thetaScales(this.design, x.slice(parameterCount), this.likelihood.meanWeight());
    const basis = Matrix.diag([...Array<number>(parameterCount).fill(0), ...scales]);
    return parameterCount > 0 ? basis.setSubMatrix(this.fixedAxes(), 0, 0) : basis;
  }
}
