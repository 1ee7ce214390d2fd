import { range } from 'd3-array';
import { Matrix } from 'ml-matrix';
import { dot, totalOf } from '../vectors';
import { addColumn, type SparseColumn, sparseDot } from '../sparse';
import { type Doubles, doubles, type Integers, integersOf, kernel } from './workspace';

/**
 * The likelihood of ordered categories under P(y ≤ k) = F(τₖ − η), where F is the logistic function and η the linear
 * predictor. Its parameters are the thresholds τ, then the coefficients. A logistic regression is the case of two
 * categories with the threshold held at zero.
 *
 * A row between thresholds b and a has probability F(a − η) · (1 − F(b − η)) · (1 − exp(b − a)). The last factor does
 * not depend on the row, so everything else follows from the two tails.
 */
export class LogitLikelihood {
  readonly parameterCount: number;
  /** By row: the first derivative of its log-likelihood by η, and the second with its sign changed. */
  readonly score: Doubles;
  readonly weight: Doubles;
  /** By row: the probability of a higher category than its own, and of a lower one. */
  private readonly above: Doubles;
  private readonly below: Doubles;
  /** By row: η without the random effects. */
  readonly fixedPart: Doubles;
  /** How many rows each category has. */
  readonly counts: number[];
  /** The thresholds, between −∞ and ∞. */
  private cuts: number[] = [];
  private readonly categories: Integers;
  /** By cut: its exponential, that of its negative, and a gradient. */
  private readonly rising: Doubles;
  private readonly falling: Doubles;
  private readonly byCut: Doubles;

  constructor(
    categories: ArrayLike<number>,
    readonly thresholdCount: number,
    readonly predictors: SparseColumn[],
    private readonly offset: Float64Array,
  ) {
    this.parameterCount = thresholdCount + predictors.length;
    [this.score, this.weight, this.above, this.below, this.fixedPart] = range(5).map(() => doubles(offset.length));
    this.counts = Array<number>(Math.max(2, thresholdCount + 1)).fill(0);
    this.categories = integersOf(categories);
    for (const category of this.categories) this.counts[category]++;
    [this.rising, this.falling, this.byCut] = range(3).map(() => doubles(this.counts.length + 1));
  }

  /** False if the thresholds are out of order. */
  setParameters(parameters: number[]): boolean {
    const { fixedPart, thresholdCount } = this;
    this.cuts = [-Infinity, ...(thresholdCount > 0 ? parameters.slice(0, thresholdCount) : [0]), Infinity];
    this.rising.set(this.cuts.map(Math.exp));
    this.falling.set(this.cuts.map((cut) => Math.exp(-cut)));
    fixedPart.set(this.offset);
    this.predictors.forEach((column, j) => addColumn(fixedPart, parameters[thresholdCount + j], column));
    return this.cuts.every((cut, k) => k === 0 || cut > this.cuts[k - 1]);
  }

  /**
   * The negative log-likelihood when `random` is added to each row's η. The methods below use the last one evaluated.
   */
  evaluate(random: Doubles): number {
    const { categories, rising, falling, fixedPart, score, weight, above, below, cuts } = this;
    const outputs = [above, below, score, weight];
    const tails = this.run('evaluateLogit', categories, rising, falling, fixedPart, random, ...outputs);
    const gaps = this.counts.map((_, k) => Math.log(-Math.expm1(cuts[k] - cuts[k + 1])));
    return tails - dot(this.counts, gaps);
  }

  meanWeight(): number {
    return totalOf(this.weight) / this.weight.length;
  }

  /** Writes the derivative by η of ½ · leverage · weight. */
  fillWeightSlopes(leverage: Doubles, out: Doubles): void {
    this.run('weightSlopes', this.above, this.below, leverage, out);
  }

  private run(name: 'evaluateLogit' | 'weightSlopes' | 'slopesByCut', ...arrays: (Doubles | Integers)[]): number {
    return kernel()[name](this.offset.length, ...arrays.map(({ byteOffset }) => byteOffset));
  }

  /**
   * The gradient of the negative log-likelihood plus Σ ½ · leverage · weight + shift · score, given its derivative by
   * each row's η. Without random effects, that is −score and the other two are zero.
   */
  gradient(byPredictor: Float64Array, leverage: Doubles, shift: Doubles): number[] {
    const { categories, above, below, cuts, byCut } = this;
    if (this.thresholdCount > 0) this.run('slopesByCut', categories, above, below, leverage, shift, byCut.fill(0));
    this.counts.forEach((count, k) => {
      const widening = count / Math.expm1(cuts[k + 1] - cuts[k]);
      byCut[k + 1] -= widening;
      byCut[k] += widening;
    });
    return [
      ...byCut.subarray(1, this.thresholdCount + 1),
      ...this.predictors.map((column) => sparseDot(column, byPredictor)),
    ];
  }

  /** The same rows with an offset alone, for a search that finds the coefficients as it does the random effects. */
  withoutPredictors(): LogitLikelihood {
    return new LogitLikelihood(this.categories, this.thresholdCount, [], this.offset);
  }

  /** The derivative of each row's score by one parameter. */
  private scoreSlopes(parameter: number): SparseColumn {
    const { categories, above, below, weight, thresholdCount, counts } = this;
    if (parameter >= thresholdCount) {
      const { rows, values } = this.predictors[parameter - thresholdCount];
      const slopes = new Float64Array(rows.length);
      for (let at = 0; at < rows.length; at++) slopes[at] = -weight[rows[at]] * values[at];
      return { rows, values: slopes };
    }
    const length = counts[parameter] + counts[parameter + 1];
    const [rows, values] = [new Int32Array(length), new Float64Array(length)];
    for (let row = 0, at = 0; at < length; row++) {
      const side = categories[row] - parameter;
      if (side !== 0 && side !== 1) continue;
      rows[at] = row;
      const tail = side === 0 ? above[row] : below[row];
      values[at++] = tail * (1 - tail);
    }
    return { rows, values };
  }

  /** The Hessian of the negative log-likelihood with the random effects held still, and the score's slopes. */
  information(): { hessian: Matrix; slopes: SparseColumn[] } {
    const { parameterCount: size, thresholdCount, predictors, counts, cuts } = this;
    const slopes = range(size).map((parameter) => this.scoreSlopes(parameter));
    const hessian = Matrix.zeros(size, size);
    const set = (a: number, b: number, value: number): Matrix => hessian.set(a, b, value).set(b, a, value);
    const spread = new Float64Array(this.weight.length);
    slopes.forEach((column, a) => {
      addColumn(spread, 1, column);
      for (let b = Math.max(a, thresholdCount); b < size; b++)
        set(a, b, -sparseDot(predictors[b - thresholdCount], spread));
      addColumn(spread, -1, column);
    });
    const stiffness = counts.map((count, k) => count / (2 * Math.sinh((cuts[k + 1] - cuts[k]) / 2)) ** 2);
    for (let k = 0; k < thresholdCount; k++) {
      set(k, k, totalOf(slopes[k].values) + stiffness[k] + stiffness[k + 1]);
      if (k > 0) set(k - 1, k, -stiffness[k]);
    }
    return { hessian, slopes };
  }
}
