import { range } from 'd3-array';
import { countsOf, momentsBy } from '../../indexes';
import { tQuantile, wilsonInterval } from '../../stats/distributions';
import { cellMeans } from './agreement';
import type { Estimator } from './estimator';

function tally(
  item: Uint32Array,
  rating: Float64Array,
  from: number,
  to: number,
  counts: Float64Array,
  sums: Float64Array,
): void {
  for (let cell = from; cell < to; cell++) {
    const what = item[cell];
    counts[what]++;
    sums[what] += rating[cell];
  }
}

/** Each item's mean over participants. One who saw an item twice still counts once. */
export const meansOf: Estimator = {
  plural: 'means',
  columns: {
    mean: { key: 'mean', label: 'Mean', help: 'Its mean over participants, after exclusions and any transform.' },
    sd: { key: 'sd', label: 'SD', help: 'The standard deviation over participants.' },
    n: { key: 'n', label: 'n', help: 'How many participants it comes from.' },
  },

  estimate(observations) {
    const { item, itemCount, rating } = cellMeans(observations);
    return momentsBy(item, itemCount, rating);
  },

  interval: {
    name: 't',
    of({ mean, sd, n }) {
      const margin = n > 1 ? (tQuantile(0.975, n - 1) * sd) / Math.sqrt(n) : NaN;
      return { low: mean - margin, high: mean + margin };
    },
  },

  splits: 1000,
  splitter(observations) {
    const { participant, participantCount, item, itemCount, rating } = cellMeans(observations);
    const starts = new Uint32Array(participantCount + 1);
    countsOf(participant, participantCount).forEach((size, who) => (starts[who + 1] = starts[who] + size));
    const whole = momentsBy(item, itemCount, rating);
    const [counts, sums, first, second] = range(4).map(() => new Float64Array(itemCount));
    return (half) => {
      counts.fill(0);
      sums.fill(0);
      for (const who of half) tally(item, rating, starts[who], starts[who + 1], counts, sums);
      for (let what = 0; what < itemCount; what++) {
        const others = whole.n[what] - counts[what];
        first[what] = sums[what] / counts[what];
        second[what] = others > 0 ? (whole.mean[what] * whole.n[what] - sums[what]) / others : NaN;
      }
      return [first, second];
    };
  },

  rCode: `cells <- with(trials, tapply(analyzed, list(factor(item), participant), mean))
item_values <- function(used) rowMeans(cells[, used, drop = FALSE], na.rm = TRUE)`,
};

/**
 * Means of yes-or-no answers, with Wilson intervals. A t interval could pass 100%, and has no width where all agree.
 */
export function sharesOf(no: number, yes: number): Estimator {
  return {
    ...meansOf,
    interval: {
      name: 'Wilson',
      of({ mean, n }) {
        const { low, high } = wilsonInterval((n * (mean - no)) / (yes - no), n);
        return { low: no + (yes - no) * low, high: no + (yes - no) * high };
      },
    },
  };
}
