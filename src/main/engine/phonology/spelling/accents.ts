import { maxIndex, sum } from 'd3-array';
import { spacedSample } from '../../collections';
import { cached } from '../../memoize';
import { spellingKey } from '../dictionary';
import { oncePerLanguage } from '../word';
import { letterKindsOf } from './chunks';

const TRAINING_WORDS = 10_000;

/** A letter or an ending settles the stress if it goes with one place in this share of at least so many words. */
const SETTLING_SHARE = 0.9;
const LEAST_WORDS = 20;

/** The index that has nearly all the counts, if one has. */
function settled(counts: number[] = []): number | undefined {
  const [total, top] = [sum(counts), maxIndex(counts)];
  return total >= LEAST_WORDS && counts[top] >= SETTLING_SHARE * total ? top : undefined;
}

function count(tallies: Map<string, number[]>, key: string, index: number): void {
  const counts = cached(tallies, key, () => []);
  counts[index] = (counts[index] ?? 0) + 1;
}

/**
 * The stressed syllable, from 0, in a language whose spelling shows it: by an accent, as in Spanish "sofá", or else by
 * the ending, as in "sopa" and "papel". For "sofá" and its vowel letters o and á, it gives 1.
 */
export const spelledStressOf = oncePerLanguage((lexicon) => {
  const { vowels } = letterKindsOf(lexicon);
  // Where each vowel letter is a syllable, it is plain which of them has the stress.
  const words = spacedSample(lexicon.allForms, TRAINING_WORDS).flatMap(({ spellings: [spelling = ''], stress }) => {
    const text = spellingKey(spelling);
    const letters = [...text].filter((letter) => vowels.has(letter));
    return stress.length > 1 && letters.length === stress.length
      ? [{ text, letters, stressed: stress.indexOf(1) }]
      : [];
  });
  const byLetter = new Map<string, number[]>();
  for (const { letters, stressed } of words)
    letters.forEach((letter, syllable) => count(byLetter, letter, Number(syllable === stressed)));
  const isAccent = (letter: string): boolean => settled(byLetter.get(letter)) === 1;
  const writesStress = [...byLetter.keys()].some(isAccent);

  const endingsOf = (text: string): string[] => [text.slice(-2), text.slice(-1)];
  const byEnding = new Map<string, number[]>();
  for (const { text, letters, stressed } of writesStress ? words : []) {
    if (!letters.some(isAccent))
      for (const ending of endingsOf(text)) count(byEnding, ending, letters.length - 1 - stressed);
  }
  return (spelling: string, letters: readonly string[]): number | undefined => {
    if (!writesStress) return undefined;
    if (letters.some(isAccent)) return letters.findIndex(isAccent);
    const counts = endingsOf(spellingKey(spelling)).map((ending) => byEnding.get(ending) ?? []);
    const fromEnd = settled(counts.find((seen) => sum(seen) >= LEAST_WORDS));
    return fromEnd === undefined ? undefined : Math.max(0, letters.length - 1 - fromEnd);
  };
});
