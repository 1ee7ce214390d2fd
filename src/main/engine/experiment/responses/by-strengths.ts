import { oncePer } from '../../memoize';
import { bradleyTerry, type Contests, PRIOR_SD } from '../../stats/bradley-terry';
import { normalQuantile } from '../../stats/distributions';
import type { Estimator } from './estimator';
import { type Observations, subset } from './observations';
import { hasSides } from './pairs';

/** The fits of the split halves stop this near the optimum, which is too near to change a correlation. */
const SPLIT_TOLERANCE = 0.01;

const contestsOf = ({ item, other = item, rating, itemCount }: Observations, withSide: boolean): Contests => ({
  left: item,
  right: other,
  leftWon: rating,
  count: itemCount,
  withSide,
});

export const strengthsIn = oncePer((choices: Observations) => bradleyTerry(contestsOf(choices, hasSides(choices))));

/** Each word's Bradley–Terry strength, from choices between two. */
export const strengths: Estimator = {
  plural: 'strengths',
  columns: {
    mean: { key: 'strength', label: 'Strength', help: 'Its Bradley–Terry strength, in log odds.' },
    sd: { key: 'se', label: 'SE', help: 'The standard error of the strength, with the other words’ held fixed.' },
    n: { key: 'n', label: 'n', help: 'How many choices it took part in.' },
  },

  estimate(choices) {
    const { strengths, errors, contests } = strengthsIn(choices);
    return { mean: strengths, sd: errors, n: contests };
  },

  interval: {
    name: 'Wald',
    of: ({ mean, sd }) => ({ low: mean - normalQuantile(0.975) * sd, high: mean + normalQuantile(0.975) * sd }),
  },

  // Fewer than for means, since each split takes two Bradley–Terry fits.
  splits: 100,
  splitter: (choices) => (half) => {
    const isFirst = new Uint8Array(choices.participantCount);
    for (const who of half) isFirst[who] = 1;
    const within = (side: number): Float64Array => {
      const own = subset(choices, (trial) => isFirst[choices.participant[trial]] === side);
      const { strengths, contests } = bradleyTerry(contestsOf(own, hasSides(choices)), SPLIT_TOLERANCE);
      return strengths.map((strength, item) => (contests[item] > 0 ? strength : NaN));
    };
    return [within(1), within(0)];
  },

  rCode: `words <- sort(unique(c(trials$left, trials$right)))
x <- outer(trials$left, words, "==") - outer(trials$right, words, "==")
if (any(trials$analyzed == 0)) x <- cbind(x, 1) # The advantage of the left side
item_values <- function(used) {
  own <- used[as.integer(trials$participant)]
  x <- x[own, , drop = FALSE]
  y <- trials$analyzed[own]
  loss <- function(b) -sum(plogis((2 * y - 1) * (x %*% b), log.p = TRUE)) + sum(b^2) / (2 * ${PRIOR_SD}^2)
  slope <- function(b) drop(crossprod(x, plogis(x %*% b) - y)) + b / ${PRIOR_SD}^2
  b <- optim(numeric(ncol(x)), loss, slope, method = "L-BFGS-B", control = list(factr = 10, maxit = 1000))$par
  setNames(ifelse(colSums(x != 0) > 0, b, NA)[seq_along(words)], words)
}`,
};
