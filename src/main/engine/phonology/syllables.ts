import { oncePer } from '../memoize';
import type { Alphabet, Lexicon, Segment, Syllable, Word } from './types';
import { nucleiOf, oncePerLanguage, soundKey } from './word';

/** A cluster that starts a smaller share of the words, such as the vl of "Vlad", is a loan and licenses nothing. */
const MIN_ONSET_SHARE = 1 / 5000;

/**
 * A consonant cannot start a syllable if it starts no word and stands before a vowel less often than this: English ŋ.
 */
const MIN_PREVOCALIC_SHARE = 0.25;

/** The consonants before the first nucleus, or the whole of a word that has none. */
export function initialOnset(alphabet: Alphabet, { segments }: Word): readonly Segment[] {
  let end = 0;
  while (end < segments.length && !alphabet.isNucleus(segments[end])) end++;
  return segments.slice(0, end);
}

/** Whether the consonants from `start` up to `end` can begin a syllable. */
type OnsetTest = (segments: readonly Segment[], start: number, end: number) => boolean;

/** A cluster, with the number of words that start with it, and the clusters that add one segment to it. */
interface Cluster {
  words: number;
  longer: (Cluster | undefined)[];
}

function learnOnsets({ alphabet, allForms }: Lexicon): OnsetTest {
  const empty: Cluster = { words: 0, longer: [] };
  const occurrences = new Float64Array(alphabet.size);
  const prevocalic = new Float64Array(alphabet.size);
  allForms.forEach(({ segments, types }) => {
    let onset = empty;
    let isInitial = true;
    for (let place = 0; place < segments.length; place++) {
      const segment = segments[place];
      occurrences[segment]++;
      if (alphabet.isNucleus(segment)) {
        isInitial = false;
        if (place > 0) prevocalic[segments[place - 1]]++;
      } else if (isInitial) onset = onset.longer[segment] ??= { words: 0, longer: [] };
    }
    onset.words += types;
  });
  return (segments, start, end) => {
    let cluster: Cluster | undefined = empty;
    for (let place = start; place < end; place++) cluster = cluster?.longer[segments[place]];
    const count = cluster?.words ?? 0;
    if (end - start > 1) return count > MIN_ONSET_SHARE * allForms.length;
    return count > 0 || !(prevocalic[segments[start]] < MIN_PREVOCALIC_SHARE * occurrences[segments[start]]);
  };
}

const onsetTestOf = oncePerLanguage(learnOnsets);

/** Where each syllable starts. Consonants between nuclei give the next syllable the longest onset that starts words. */
export function syllableStarts(lexicon: Lexicon, segments: readonly Segment[], nuclei: readonly number[]): number[] {
  if (nuclei.length < 2) return [0];
  const isOnset = onsetTestOf(lexicon);
  return nuclei.map((nucleus, index) => {
    if (index === 0) return 0;
    let start = nuclei[index - 1] + 1;
    while (start < nucleus && !isOnset(segments, start, nucleus)) start++;
    return start;
  });
}

/** A word with no nucleus is one syllable that is all onset. Stress is 0 where the lexicon has none. */
export function syllabify(lexicon: Lexicon, { segments, stress }: Word): Syllable[] {
  const nuclei = nucleiOf(lexicon.alphabet, segments);
  if (nuclei.length === 0) return [{ onset: segments, nucleus: [], coda: [], stress: 0 }];
  const starts = syllableStarts(lexicon, segments, nuclei);
  return nuclei.map((nucleus, index) => ({
    onset: segments.slice(starts[index], nucleus),
    nucleus: [segments[nucleus]],
    coda: segments.slice(nucleus + 1, starts[index + 1]),
    stress: stress[index] ?? 0,
  }));
}

/** The onsets that start the words that the models train on, by `soundKey`. */
export const attestedOnsets = oncePer(
  ({ alphabet, forms }: Lexicon) => new Set(forms.map((form) => soundKey(initialOnset(alphabet, form)))),
);
