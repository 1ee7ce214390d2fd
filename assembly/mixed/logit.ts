/** The rows of a cumulative-logit likelihood. logit-likelihood.ts explains the arrays. */
import { add, double, integer, put } from './arrays';

/** The first and second derivatives of the logistic function, where its value is p. */
function density(p: f64): f64 {
  return p * (1 - p);
}

function bend(p: f64): f64 {
  return p * (1 - p) * (1 - 2 * p);
}

/** Fills the last four arrays, and returns −log of the two tails' product. `rising` is exp(cut), `falling` exp(−cut). */
// prettier-ignore
export function evaluateLogit(
  rows: usize, categories: usize, rising: usize, falling: usize, fixed: usize, random: usize,
  above: usize, below: usize, score: usize, weight: usize,
): f64 {
  // A separate loop, since a call to exp inside the next one would push its values out of the registers.
  for (let row: usize = 0; row < rows; row++) {
    const eta = double(fixed, row) + double(random, row);
    put(score, row, Math.exp(abs(eta) > 300 ? copysign<f64>(300, eta) : eta));
  }
  let value: f64 = 0;
  let product: f64 = 1;
  for (let row: usize = 0; row < rows; row++) {
    const odds = double(score, row);
    const category = integer(categories, row);
    const oddsAbove = odds * double(falling, category + 1);
    const oddsBelow = double(rising, category) / odds;
    const notAbove = 1 / (1 + oddsAbove);
    const notBelow = 1 / (1 + oddsBelow);
    const higher = oddsAbove * notAbove;
    const lower = oddsBelow * notBelow;
    put(above, row, higher);
    put(below, row, lower);
    put(score, row, lower - higher);
    put(weight, row, higher * notAbove + lower * notBelow);
    // Logarithms are slow, so probabilities are multiplied until the product nears underflow.
    product *= notAbove * notBelow;
    if (product < 1e-100) {
      value -= Math.log(product);
      product = 1;
    }
  }
  return value - Math.log(product);
}

export function weightSlopes(rows: usize, above: usize, below: usize, leverage: usize, out: usize): void {
  for (let row: usize = 0; row < rows; row++)
    put(out, row, 0.5 * double(leverage, row) * (bend(double(above, row)) - bend(double(below, row))));
}

// prettier-ignore
export function slopesByCut(
  rows: usize, categories: usize, above: usize, below: usize, leverage: usize, shift: usize, out: usize,
): void {
  for (let row: usize = 0; row < rows; row++) {
    const higher = double(above, row);
    const lower = double(below, row);
    const half = 0.5 * double(leverage, row);
    const category = integer(categories, row);
    add(out, category + 1, double(shift, row) * density(higher) - higher - half * bend(higher));
    add(out, category, double(shift, row) * density(lower) + lower + half * bend(lower));
  }
}
