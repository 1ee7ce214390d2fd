import { minimize } from '../../stats/lbfgs';
import { ngramCounts } from '../ngram-counts';
import type { TrainingSet, Weighting } from '../training';
import { type Expectation, Expecter } from './expectation';
import { tableIndexesOf, type Slot, sumOver, type Tables, withMargins } from './tables';

interface Term {
  /** Which of the tables its cells are in. */
  table: number;
  cells: Int32Array;
  observed: number;
}

/** The weights of a growing set of constraints, by maximum likelihood with a Gaussian prior of the given variance. */
export class WeightFit {
  readonly observed: Tables;
  expected: Tables = [];
  weights: number[] = [];
  private readonly width: number;
  private readonly expecter: Expecter;
  private readonly terms: Term[] = [];

  constructor(
    inventorySize: number,
    order: 2 | 3,
    training: TrainingSet,
    weighting: Weighting,
    private readonly variance: number,
  ) {
    this.width = inventorySize + 1;
    this.observed = withMargins(ngramCounts(inventorySize, order, training, weighting).dense(), this.width);
    const wordsByLength: number[] = [];
    training.weights(weighting).forEach((weight, i) => {
      const { length } = training.forms[i].segments;
      while (wordsByLength.length <= length) wordsByLength.push(0);
      wordsByLength[length] += weight;
    });
    this.expecter = new Expecter(this.width, order, wordsByLength);
    this.expect([]);
  }

  observedOf(constraint: number): number {
    return this.terms[constraint].observed;
  }

  expectedOf(constraint: number): number {
    const { table, cells } = this.terms[constraint];
    return sumOver(this.expected[table], cells);
  }

  /** Adds a constraint without a weight; `refit` gives it one. */
  add(slots: readonly Slot[], weight = 0): void {
    const [table, cells] = [slots.length - 1, tableIndexesOf(slots, this.width)];
    this.terms.push({ table, cells, observed: sumOver(this.observed[table], cells) });
    this.weights.push(weight);
  }

  /** Moves the newest weight close to its optimum in one step, as iterative scaling does. */
  weighNewest(): void {
    const newest = this.terms.length - 1;
    const [observed, expected] = [this.observedOf(newest), this.expectedOf(newest)];
    let weight = 0;
    for (let i = 0; i < 30; i++) {
      const remaining = expected * Math.exp(-weight);
      weight += (remaining - observed - weight / this.variance) / (remaining + 1 / this.variance);
    }
    this.weights[newest] = Math.max(0, weight);
    this.charge(this.terms[newest], this.weights[newest]);
    this.expected = this.expecter.expect().counts;
  }

  refit(gradientTolerance: number): void {
    // Counts run from none to many thousands. Scaling each weight by the root of its curvature evens the search out.
    const scales = this.terms.map(({ observed }, i) => Math.sqrt(observed + (1 + this.weights[i]) / this.variance));
    const unscaled = (x: Float64Array): number[] => scales.map((scale, i) => x[i] / scale);
    let tried: Float64Array | undefined;
    const { x } = minimize(
      (x, gradient) => {
        const weights = unscaled((tried = x));
        const { logNormalizer, counts } = this.expect(weights);
        let cost = logNormalizer;
        this.terms.forEach(({ table, cells, observed }, i) => {
          cost += weights[i] * (observed + weights[i] / (2 * this.variance));
          gradient[i] = (observed - sumOver(counts[table], cells) + weights[i] / this.variance) / scales[i];
        });
        return cost;
      },
      this.weights.map((weight, i) => weight * scales[i]),
      { lower: 0, gradientTolerance },
    );
    this.weights = unscaled(x);
    if (x !== tried) this.expect(this.weights);
  }

  private charge({ table, cells }: Term, weight: number): void {
    const [factors, factor] = [this.expecter.factors[table], Math.exp(-weight)];
    for (let i = 0; i < cells.length; i++) factors[cells[i]] *= factor;
  }

  private expect(weights: readonly number[]): Expectation {
    for (const table of this.expecter.factors) table.fill(1);
    this.terms.forEach((term, i) => this.charge(term, weights[i]));
    const expectation = this.expecter.expect();
    this.expected = expectation.counts;
    return expectation;
  }
}
