import { InputError } from '../../../../shared/errors';
import type { Family } from '../../../../shared/regression';
import { addScaled } from '../vectors';
import { basisOf, type Basis } from './basis';
import type { Formula } from './formula/formula';
import type { Numbers } from './formula/values';
import type { ModelFrame } from './frame';
import { randomDesign, type RandomDesign } from './mixed/random-design';
import { modelMatrix } from './model-matrix';
import { outcomeOf, type Outcome } from './outcome';

/** A formula turned into numbers, ready to be solved. */
export interface Model {
  formula: Formula;
  family: Family;
  frame: ModelFrame;
  outcome: Outcome;
  offset: Float64Array;
  fixed: Basis;
  random?: RandomDesign;
}

/** An ordinal model's thresholds are an intercept, whether or not the formula has one. */
export function fixedTermsOf({ fixed }: Formula, family: Family): Formula['fixed'] {
  return { ...fixed, intercept: fixed.intercept || family === 'ordinal' };
}

export function offsetOf({ offsets }: Formula, frame: ModelFrame): Float64Array {
  const total = new Float64Array(frame.rows.length);
  for (const offset of offsets) addScaled(total, 1, (frame.valueOf(offset) as Numbers).columns[0]);
  return total;
}

export function buildModel(formula: Formula, family: Family, frame: ModelFrame): Model {
  const outcome = outcomeOf(formula.outcome, family, frame);
  const random = formula.random.length > 0 ? randomDesign(formula.random, outcome.frame) : undefined;
  if (random?.width === 0)
    throw new InputError('The random slopes are zero in every row. Take them out of the formula.');
  const fixed = basisOf(modelMatrix(fixedTermsOf(formula, family), outcome.frame), outcome.values.length, true);
  return { formula, family, frame, outcome, offset: offsetOf(formula, outcome.frame), fixed, random };
}
