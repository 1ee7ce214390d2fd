import { similarity } from '../../phonology/similarity';
import type { Alphabet, Segment, Word } from '../../phonology/types';
import type { TrainingSet } from '../training';
import { batches, DISTANCE_LANES, type Gains, kernelOf } from './kernel';
import { NONE, trieOf } from './trie';

/** What the steps of an alignment cost. */
export interface Costs {
  alphabet: Alphabet;
  indel: number;
  substitution(a: Segment, b: Segment): number;
}

/** Plain edit distance. */
export function editCosts(alphabet: Alphabet): Costs {
  return { alphabet, indel: 1, substitution: (a, b) => (a === b ? 0 : 1) };
}

export function similarityCosts(alphabet: Alphabet, indel: number): Costs {
  return { alphabet, indel, substitution: (a, b) => 1 - similarity(alphabet, a, b) };
}

/** What a substitution saves over a deletion and an insertion, on the given scale. */
export function gainsOf(costs: Costs, scale: (gain: number) => number = (gain) => gain): Gains {
  const rows: Float64Array[] = [];
  return (segment) =>
    (rows[segment] ??= Float64Array.from({ length: costs.alphabet.size }, (_, other) =>
      scale(Math.max(0, 2 * costs.indel - costs.substitution(segment, other))),
    ));
}

/** The form that is the word itself and so does not count, or NONE. An attested onset does support itself. */
export function leftOutForm(set: TrainingSet, part: Word): number {
  return set.domain === 'word' ? trieOf(set.forms).find(part.segments) : NONE;
}

/**
 * Visits each word, in no particular order, with its distance to every form of the set: Infinity for the form that is
 * left out. The array is overwritten after the visit.
 */
export function visitDistances(
  set: TrainingSet,
  costs: Costs,
  words: readonly Word[],
  visit: (index: number, distances: Float64Array) => void,
): void {
  const parts = words.map((word) => set.partOf(word));
  const gains = gainsOf(costs);
  for (const batch of batches(parts.length, DISTANCE_LANES, (index) => parts[index].segments.length)) {
    const lanes = batch.map((index) => parts[index]);
    const found =
      lanes[0].segments.length === 0
        ? lanes.map(() => Float64Array.from(set.forms, (form) => form.segments.length * costs.indel))
        : kernelOf(set.forms).distances(lanes, gains, costs.indel);
    found.forEach((distances, lane) => {
      const own = leftOutForm(set, lanes[lane]);
      if (own !== NONE) distances[own] = Infinity;
      visit(batch[lane], distances);
    });
  }
}

export function distancesFrom(set: TrainingSet, costs: Costs, word: Word): Float64Array {
  let copy = new Float64Array();
  visitDistances(set, costs, [word], (_, distances) => (copy = distances.slice()));
  return copy;
}

/** Nearly all of a search is spent here, and the loop is twice as fast by itself. */
function nextBelow(values: Float64Array, from: number, limit: number): number {
  while (from < values.length && !(values[from] < limit)) from++;
  return from;
}

/** The indexes of the `count` lowest finite values, lowest first; of equal values the earlier wins. */
export function lowest(values: Float64Array, count: number): number[] {
  const best: number[] = [];
  let limit = Infinity;
  for (let index = nextBelow(values, 0, limit); index < values.length; index = nextBelow(values, index + 1, limit)) {
    const value = values[index];
    let place = Math.min(best.length, count - 1);
    for (; place > 0 && values[best[place - 1]] > value; place--) best[place] = best[place - 1];
    best[place] = index;
    if (best.length === count) limit = values[best[count - 1]];
  }
  return best;
}
