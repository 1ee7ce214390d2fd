import { InputError } from '../../../../shared/errors';
import { formatCount } from '../../../../shared/format';
import type { Progress } from '../../../../shared/progress';
import type { Word } from '../../phonology/types';
import { tokenWeight, type TrainingSet } from '../training';
import { type Costs, gainsOf, leftOutForm, visitDistances } from './distances';
import { batches, kernelOf, PASS_LANES } from './kernel';
import { NONE } from './trie';

/** Where the kernel's products start. Each half of an alignment can then grow by MOST_GROWTH and still be a float. */
const UNIT = 2 ** -60;
const MOST_GROWTH = Math.log(2 ** 186);
/** Terms too small for a float lose at most 2⁻⁸⁴ each, so a sum above this has lost nothing that shows. */
const LEAST_SUM = 2 ** -40;
/** A fitted curve that touches zero may dip this far below it by rounding. */
const ROUNDING = 1e-6;

/** The GNM with its parameters fixed. */
export interface Gnm {
  set: TrainingSet;
  costs: Costs;
  decay: number;
  /** The log of each form's weight. */
  logWeights: Float64Array;
}

/** The log of a·x² + b·x + c for each form, where x is log(frequency + 2). */
export function logWeightsOf({ forms }: TrainingSet, a: number, b: number, c: number): Float64Array {
  const logWeights = new Float64Array(forms.length).map((_, i) => {
    const x = tokenWeight(forms[i]);
    const weight = (a * x + b) * x + c;
    if (weight >= -ROUNDING) return Math.log(Math.max(0, weight));
    throw new InputError(
      `The GNM’s frequency weight is negative for words of frequency ${formatCount(forms[i].frequency)}. ` +
        'Choose A, B and C so that no weight falls below zero.',
    );
  });
  if (logWeights.some(Number.isFinite)) return logWeights;
  throw new InputError('The GNM’s frequency weight is zero for every word. Give A, B or C a value above zero.');
}

/** Turns distances, in place, into each form's −log(weight · exp(−decay · distance)). */
export function toPenalties({ decay, logWeights }: Gnm, distances: Float64Array): Float64Array {
  for (let i = 0; i < distances.length; i++) distances[i] = decay * distances[i] - logWeights[i];
  return distances;
}

/** log Σ exp(−penalty), which stays finite however large the penalties are. */
export function logTotal(penalties: Float64Array): number {
  let least = Infinity;
  for (let i = 0; i < penalties.length; i++) if (penalties[i] < least) least = penalties[i];
  let total = 0;
  // A term below e⁻⁶⁰ of the largest cannot reach the last digit of a double, even ten million times over.
  for (let i = 0; i < penalties.length; i++) if (penalties[i] - least < 60) total += Math.exp(least - penalties[i]);
  return Math.log(total) - least;
}

/**
 * Gives the log of the GNM's sum for many words. The single-precision kernel serves every word whose terms fit a float;
 * very long or very distant words are summed in double precision. The choice depends on the word alone.
 */
export function logSupport(gnm: Gnm): (words: readonly Word[], progress: Progress) => Float64Array {
  const { set, costs, decay, logWeights } = gnm;
  const perIndel = decay * costs.indel;
  const gains = gainsOf(costs, (gain) => Math.exp(decay * gain));
  const heaviest = logWeights.reduce((most, logWeight) => Math.max(most, logWeight));
  // The kernel finds what alignments gain. The cost of inserting each form whole goes into its weight.
  const weights = new Float32Array(set.forms.length).map(
    (_, i) => Math.exp(logWeights[i] - heaviest - perIndel * set.forms[i].segments.length) / UNIT ** 2,
  );

  return (words, progress) => {
    const parts = words.map((word) => set.partOf(word));
    const leftOut = parts.map((part) => leftOutForm(set, part));
    const scores = new Float64Array(words.length);
    const outOfRange: number[] = [];
    let done = 0;
    // Leaving a form out takes extra work, so real words keep to batches of their own.
    const kind = (index: number): number => parts[index].segments.length * (leftOut[index] === NONE ? 1 : -1);
    for (const batch of batches(words.length, PASS_LANES, kind)) {
      const lanes = batch.map((index) => parts[index]);
      const owns = batch.map((index) => leftOut[index]);
      const deletion = perIndel * lanes[0].segments.length;
      const fits = deletion > 0 && 2 * deletion <= MOST_GROWTH;
      const sums = fits ? kernelOf(set.forms).support(lanes, owns, gains, weights, UNIT) : [];
      batch.forEach((index, lane) => {
        if (!(sums[lane] >= LEAST_SUM && sums[lane] < Infinity)) return void outOfRange.push(index);
        scores[index] = Math.log(sums[lane]) + heaviest - deletion;
        done++;
      });
      progress(done / words.length);
    }

    const rest = outOfRange.map((index) => words[index]);
    visitDistances(set, costs, rest, (i, distances) => {
      scores[outOfRange[i]] = logTotal(toPenalties(gnm, distances));
      progress(++done / words.length);
    });
    return scores;
  };
}
