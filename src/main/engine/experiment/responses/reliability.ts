import { range, shuffler, sum } from 'd3-array';
import { ignoreProgress, type Progress } from '../../../../shared/progress';
import type { ResponsesSection } from '../../../../shared/project/responses';
import { countsOf, momentsBy } from '../../indexes';
import { oncePer } from '../../memoize';
import { seededRandom } from '../../random';
import { pearson } from '../../stats/correlation';
import { measureOf } from '../tasks';
import { type Observations, subset } from './observations';
import { analyzedObservations } from './trials';

export const SPLIT_SEED = 1;
const MIN_ITEMS = 3;

export interface SplitHalf {
  /** The mean correlation between the item means of two halves of the participants. */
  r: number;
  /** The reliability of the means over all participants. */
  spearmanBrown: number;
  /** The highest r with the item means that any model can be expected to reach. */
  ceiling: number;
}

/** The first half of each seeded split. With an odd number of participants it is the smaller. */
export function* halves(participants: number[], splits: number): Generator<number[]> {
  const shuffle = shuffler(seededRandom(SPLIT_SEED));
  for (let split = 0; split < splits; split++) yield shuffle([...participants]).slice(0, participants.length >> 1);
}

/**
 * The split-half reliability of all items, or of the `wanted` ones. Undefined if no split has three items in both
 * halves.
 */
export function splitHalfOf(
  responses: ResponsesSection,
  progress: Progress,
  wanted?: Set<number>,
): SplitHalf | undefined {
  const estimator = measureOf(responses).estimator(responses);
  const all = analyzedObservations(responses);
  // Choices are never narrowed to the wanted items, since a word's strength also depends on its rivals' other choices.
  const observations = wanted && !all.other ? subset(all, (trial) => wanted.has(all.item[trial])) : all;
  const { participant, participantCount, itemCount } = observations;
  const sizes = countsOf(participant, participantCount);
  const items = range(itemCount).filter((item) => wanted?.has(item) ?? true);
  const valuesOf = estimator.splitter(observations);
  const [first, second] = range(2).map(() => new Float64Array(itemCount));
  const correlations: number[] = [];
  for (const half of halves(
    range(participantCount).filter((who) => sizes[who] > 0),
    estimator.splits,
  )) {
    progress(correlations.length / estimator.splits);
    const [own, others] = valuesOf(half);
    let shared = 0;
    for (const item of items) {
      if (Number.isNaN(own[item] + others[item])) continue;
      first[shared] = own[item];
      second[shared++] = others[item];
    }
    correlations.push(shared < MIN_ITEMS ? NaN : pearson(first.subarray(0, shared), second.subarray(0, shared)));
  }
  const usable = correlations.filter(Number.isFinite);
  if (usable.length === 0) return undefined;
  const r = sum(usable) / usable.length;
  const spearmanBrown = (2 * r) / (1 + r);
  return { r, spearmanBrown, ceiling: Math.sqrt(Math.max(0, spearmanBrown)) };
}

/** Undefined for item means. */
export const splitHalf = oncePer((responses: ResponsesSection) => splitHalfOf(responses, ignoreProgress));

/** The share of the variance of single ratings that is due to items, from a one-way ANOVA. */
export function omegaSquared({ item, itemCount, rating }: Observations): number {
  const { n, mean, squares } = momentsBy(item, itemCount, rating);
  const rated = range(itemCount).filter((what) => n[what] > 0);
  const grandMean = sum(rating) / rating.length;
  const between = sum(rated, (what) => n[what] * (mean[what] - grandMean) ** 2);
  const error = sum(squares) / (rating.length - rated.length);
  return (between - (rated.length - 1) * error) / (between + sum(squares) + error);
}
