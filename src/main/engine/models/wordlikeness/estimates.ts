import { range, sum } from 'd3-array';
import { similarity } from '../../phonology/similarity';
import { sonorityOf } from '../../phonology/sonority';
import type { Alphabet } from '../../phonology/types';
import { addScaled, totalOf } from '../../stats/vectors';
import type { StepCounts } from './counts';
import { type Role, SIZES, TABLE_ROLES } from './steps';

/** Each size of word borrows counts from the others: 1,000 words' worth if it has none, 500 if it has 1,000. */
const BORROWED = 1000;

/** Multiplies the weight that Witten–Bell smoothing gives to the more general estimate. */
const SMOOTHING = 5;

/** A segment lends exp(−DECAY × (1 − similarity)) of its counts to another. */
const DECAY = 5;

/** The rise in sonority that a good onset has, as from a fricative to a liquid. */
const GOOD_RISE = 2;

/** The log odds against an onset, for each step by which its sonority rises too little. */
const SONORITY = 2;

/** Keeps a step possible where nothing like it was ever seen. */
const FLOOR = 1e-6;

/** The log probability of each outcome in a context. On a tier, it is relative to the outcome's in any context. */
export type Estimate = (far: number, near: number) => Float64Array;

function normalized(values: Float64Array): Float64Array {
  const total = totalOf(values);
  for (let i = 0; i < values.length; i++) values[i] /= total;
  return values;
}

/** How each symbol's counts are shared out among the symbols like it. The end of a part is like nothing else. */
function sharesOf(alphabet: Alphabet): Float64Array[] {
  const symbols = range(alphabet.size + 1);
  const closeness = (a: number, b: number): number =>
    Math.max(a, b) === alphabet.size ? Number(a === b) : Math.exp(-DECAY * (1 - similarity(alphabet, a, b)));
  return symbols.map((a) => normalized(Float64Array.from(symbols, (b) => closeness(a, b))));
}

/**
 * Estimates for each size of word and each table. Two segments of context back off to one, and one backs off to
 * what similar segments do after similar segments. Rows are worked out when they are first needed.
 */
export function estimatesOf(alphabet: Alphabet, counts: StepCounts): Estimate[][] {
  const none = alphabet.size;
  const width = none + 1;
  const shares = sharesOf(alphabet);

  function smoothed(seen: Float64Array, general: Float64Array): Float64Array {
    let kinds = 0;
    for (let i = 0; i < width; i++) kinds += Math.min(1, seen[i]);
    const mixed = seen.slice();
    addScaled(mixed, SMOOTHING * Math.max(1, kinds), general);
    return normalized(mixed);
  }

  function sonorityBias(role: Role, near: number, outcome: number): number {
    const isCluster = role.endsWith('onset') && near < none && outcome < none && !alphabet.isNucleus(near);
    const shortfall = isCluster ? GOOD_RISE - (sonorityOf(alphabet, outcome) - sonorityOf(alphabet, near)) : 0;
    return shortfall > 0 ? Math.exp(-SONORITY * shortfall) : 1;
  }

  function estimate(size: number, table: number): Estimate {
    const role = TABLE_ROLES[table];
    const ownWords = counts.wordsBySize[size];
    const borrowed = BORROWED / (1 + ownWords / BORROWED);
    const otherWeight = Math.min(1, borrowed / (sum(counts.wordsBySize) - ownWords));
    const pooled = (rows: readonly (Float64Array | undefined)[]): Float64Array => {
      const seen = new Float64Array(width);
      for (const row of rows) {
        for (let from = 0; row && from < SIZES; from++) {
          addScaled(seen, from === size ? 1 : otherWeight, row, from * width);
        }
      }
      return seen;
    };
    const pairs = counts.rows[table].map(pooled);

    function bySimilarity(near: number): Float64Array {
      const afterSimilar = new Float64Array(width);
      pairs.forEach((seen, other) => addScaled(afterSimilar, shares[other][near], seen));
      const spread = new Float64Array(width).fill(FLOOR);
      afterSimilar.forEach((count, outcome) => addScaled(spread, count, shares[outcome]));
      return normalized(spread.map((count, outcome) => count * sonorityBias(role, near, outcome)));
    }
    const knownPairs: Float64Array[] = [];
    const afterOne = (near: number): Float64Array => (knownPairs[near] ??= smoothed(pairs[near], bySimilarity(near)));

    // A tier's segments are already counted in their syllables, so here only what the context adds is counted.
    const baseline = new Float64Array(width).fill(role.endsWith('tier') ? 0 : 1);
    if (role.endsWith('tier')) {
      pairs.forEach((seen, near) => addScaled(baseline, sum(seen) + FLOOR, afterOne(near)));
      normalized(baseline);
    }

    const known = pairs.map(() => new Array<Float64Array | undefined>(width));
    return (far, near) =>
      (known[near][far] ??= smoothed(pooled([counts.rows[table][near][far]]), afterOne(near)).map(
        (probability, outcome) => Math.log(probability / baseline[outcome]),
      ));
  }

  return range(SIZES).map((size) => TABLE_ROLES.map((_, table) => estimate(size, table)));
}
