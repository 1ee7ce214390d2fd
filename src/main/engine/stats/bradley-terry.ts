import { minimize } from './lbfgs';

/** In log odds. The prior keeps finite the strength of a word that never lost, and hardly moves the others. */
export const PRIOR_SD = 2.5;

/** Choices between two of `count` words. Each array has one entry per trial. */
export interface Contests {
  left: Uint32Array;
  right: Uint32Array;
  /** 1 if the left word was chosen, or else 0. */
  leftWon: Float64Array;
  count: number;
  /** Whether to estimate a preference for the left side. */
  withSide: boolean;
}

export interface Strengths {
  strengths: Float64Array;
  /** The standard error of each strength, with the others held fixed. */
  errors: Float64Array;
  /** How many trials each word was in. */
  contests: Float64Array;
  /** The advantage of the left side. */
  side: number;
}

/** Returns the negative log-likelihood, and adds its gradient. `odds` are the terms' exponentials, with the side's last. */
function addSurprise(
  left: Uint32Array,
  right: Uint32Array,
  leftWon: Float64Array,
  odds: Float64Array,
  gradient: Float64Array,
): number {
  const side = odds.length - 1;
  let total = 0;
  let product = 1;
  let bySide = 0;
  for (let trial = 0; trial < left.length; trial++) {
    const ofLeft = odds[left[trial]] * odds[side];
    const ofRight = odds[right[trial]];
    const share = 1 / (ofLeft + ofRight);
    const slope = ofLeft * share - leftWon[trial];
    gradient[left[trial]] += slope;
    gradient[right[trial]] -= slope;
    bySide += slope;
    // Logarithms are slow, so probabilities are multiplied until the product nears underflow.
    product *= (leftWon[trial] * ofLeft + (1 - leftWon[trial]) * ofRight) * share;
    if (product < 1e-100) {
      total -= Math.log(product);
      product = 1;
    }
  }
  gradient[side] += bySide;
  return total - Math.log(product);
}

/** The posterior mode of logit P(left wins) = left − right + side, with a normal prior on every term. */
export function bradleyTerry({ left, right, leftWon, count, withSide }: Contests, tolerance = 1e-7): Strengths {
  const contests = new Float64Array(count + 1).fill(left.length, count);
  for (const sides of [left, right]) for (let trial = 0; trial < sides.length; trial++) contests[sides[trial]]++;
  // One word can be in 100 times as many trials as another. Steps of about one standard error keep the search short.
  const unit = contests.map((n) => 1 / Math.sqrt(n / 4 + PRIOR_SD ** -2));
  if (!withSide) unit[count] = 0;
  const terms = new Float64Array(count + 1);
  const odds = new Float64Array(count + 1);

  function loss(scaled: Float64Array, gradient: Float64Array): number {
    let prior = 0;
    for (let term = 0; term <= count; term++) {
      terms[term] = scaled[term] * unit[term];
      odds[term] = Math.exp(terms[term]);
      prior += terms[term] ** 2 / (2 * PRIOR_SD ** 2);
      gradient[term] = terms[term] / PRIOR_SD ** 2;
    }
    const surprise = addSurprise(left, right, leftWon, odds, gradient);
    for (let term = 0; term <= count; term++) gradient[term] *= unit[term];
    return prior + surprise;
  }

  const { x } = minimize(loss, new Float64Array(count + 1), { gradientTolerance: tolerance, valueTolerance: 1e-15 });
  // This leaves the terms and their odds at the mode.
  loss(x, new Float64Array(count + 1));
  const information = new Float64Array(count).fill(PRIOR_SD ** -2);
  for (let trial = 0; trial < left.length; trial++) {
    const p = 1 / (1 + odds[right[trial]] / (odds[left[trial]] * odds[count]));
    information[left[trial]] += p * (1 - p);
    information[right[trial]] += p * (1 - p);
  }
  return {
    strengths: terms.slice(0, count),
    errors: information.map((value) => 1 / Math.sqrt(value)),
    contests: contests.slice(0, count),
    side: terms[count],
  };
}
