import type { Column } from '../../../../shared/table';
import type { Interval } from '../../stats/correlation-tests';
import type { Observations } from './observations';

export interface Estimate {
  mean: number;
  /** The spread that the estimator describes; NaN where there is none, as for imported means. */
  sd: number;
  n: number;
}

type Heading = Pick<Column, 'key' | 'label' | 'help'>;

/** How the values of single trials become one value for each item. */
export interface Estimator {
  /** What the values are called together: “means”. */
  plural: string;
  columns: Record<keyof Estimate, Heading>;
  /** By item; `n` is 0 for an item without trials. */
  estimate(observations: Observations): Record<keyof Estimate, Float64Array>;
  /** The 95% interval of an item's value. Its ends are NaN where there is none. */
  interval: { name: string; of(item: Estimate): Interval };
  /** How many random splits of the participants the reliability takes. */
  splits: number;
  /**
   * Makes a function that takes half of the participants, and gives the items' values in that half and in the other. An
   * item that a half lacks is NaN.
   */
  splitter(observations: Observations): (half: number[]) => [Float64Array, Float64Array];
  /** R code that defines `item_values(used)`, from `trials` and a logical vector over its participants. */
  rCode: string;
}
