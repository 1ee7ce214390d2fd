import { sum } from 'd3-array';
import type { Scale } from '../../../../shared/project/responses';
import { addCount } from '../../collections';
import { pearson } from '../../stats/correlation';

/** How often a set of trials has each rating, and the sum and number of each item's ratings. */
export interface Usage {
  counts: Map<number, number>;
  totalOfItem: Map<number, number>;
  countOfItem: Map<number, number>;
}

type Rated = Record<'item' | 'rating' | 'aside', ArrayLike<number>>;

export const noUsage = (): Usage => ({ counts: new Map(), totalOfItem: new Map(), countOfItem: new Map() });

export function withTrials(usage: Usage, { item, rating, aside }: Rated, trials: Iterable<number>): Usage {
  for (const trial of trials) {
    if (aside[trial] > 0) continue;
    addCount(usage.counts, rating[trial]);
    addCount(usage.totalOfItem, item[trial], rating[trial]);
    addCount(usage.countOfItem, item[trial]);
  }
  return usage;
}

/**
 * If two sets shared one scale, the chance that only the wide one would go past the narrow one's ends. It is tiny if
 * one file stops at 5, and another has fifty 6s and 7s.
 */
export function chanceOfRange(narrow: Scale, ofNarrow: Usage, ofWide: Usage): number {
  const [inNarrow, inWide] = [ofNarrow, ofWide].map(({ counts }) => sum(counts.values()));
  const beyond = sum(ofWide.counts, ([rating, count]) => (rating < narrow.min || rating > narrow.max ? count : 0));
  return (inWide / (inWide + inNarrow)) ** beyond;
}

/** The correlation of two sets' means for the `n` items that they share; 0 where those are few. */
export function agreement(a: Usage, b: Usage): { r: number; n: number } {
  const shared = [...a.countOfItem.keys()].filter((item) => b.countOfItem.has(item));
  const [x, y] = [a, b].map(({ totalOfItem, countOfItem }) =>
    shared.map((item) => (totalOfItem.get(item) ?? 0) / (countOfItem.get(item) ?? 1)),
  );
  return { r: shared.length > 4 ? pearson(x, y) : 0, n: shared.length };
}

/**
 * Whether two sets' item means clearly run against each other (r < −.5, t < −3). For sets that should, `sign` is −1,
 * and it asks whether they clearly agree.
 */
export function disagree(a: Usage, b: Usage, sign: number): boolean {
  const { r, n } = agreement(a, b);
  return sign * r < -0.5 && sign * r * Math.sqrt(n - 2) < -3 * Math.sqrt(Math.max(0, 1 - r * r));
}
