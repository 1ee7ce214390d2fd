import { bisectLeft, bisectRight, group } from 'd3-array';
import { cached, oncePer } from '../memoize';
import type { Form, Lexicon, Word } from '../phonology/types';
import { randomIndex, seededRandom } from '../random';
import type { Scorer } from './model';
import { scoreAll } from './score-all';

const SAMPLE_SIZE = 400;

/**
 * Words are compared with real ones of their length, but with all the onsets of a lexicon that is a table of onsets.
 */
function lengthOf(lexicon: Lexicon, word: Word): number {
  return lexicon.isOnsetTable ? 0 : word.segments.length;
}

/** A seeded sample without replacement, or all of a few forms. */
function sample(forms: Form[], seed: number): Form[] {
  const random = seededRandom(seed);
  const size = Math.min(SAMPLE_SIZE, forms.length);
  for (let i = 0; i < size; i++) {
    const other = i + randomIndex(random, forms.length - i);
    [forms[i], forms[other]] = [forms[other], forms[i]];
  }
  return forms.slice(0, size);
}

const samplesByLength = oncePer((lexicon: Lexicon) => {
  const groups = group(lexicon.forms, (form) => lengthOf(lexicon, form));
  return new Map([...groups].map(([length, forms]) => [length, sample(forms, length)]));
});

const sortedScores = oncePer((_scorer: Scorer) => new Map<number, Float64Array>());

/** The scores of the sampled real words of one length, in order. */
export function realScores(lexicon: Lexicon, scorer: Scorer, length: number): Float64Array {
  const byLength = sortedScores(scorer);
  return cached(byLength, length, () => scoreAll(scorer, samplesByLength(lexicon).get(length) ?? []).toSorted());
}

/**
 * The percentage of real words of the same length that score lower, with ties counting half. It is NaN where the
 * lexicon has no word of that length.
 */
export function percentileOf(lexicon: Lexicon, scorer: Scorer, word: Word, score: number): number {
  const real = realScores(lexicon, scorer, lengthOf(lexicon, word));
  return (50 * (bisectLeft(real, score) + bisectRight(real, score))) / real.length;
}
