import { sum } from 'd3-array';
import { inner } from '../../collections';
import { cached } from '../../memoize';
import type { Chunked } from './chunks';

/**
 * How many words' worth of weight a chunk's outline ("VCC") gets beside the words that have its very letters ("ell").
 */
const OUTLINE_WEIGHT = 2;

const placeIn = (syllables: number, place: number): number => syllables * syllables + place;

/** Gives "ell" as "VCC" or, if it `keepsVowels`, as "eCC". */
export function outliner(vowels: ReadonlySet<string>, keepsVowels: boolean): (chunk: string) => string {
  const outlines = new Map<string, string>();
  const markOf = (letter: string): string => (!vowels.has(letter) ? 'C' : keepsVowels ? letter : 'V');
  return (chunk) => cached(outlines, chunk, () => [...chunk].map(markOf).join(''));
}

/**
 * The share of readers who would stress a syllable of a word with these chunks of letters (a naive Bayes model). Each
 * chunk counts by its letters and by its outline, so that any doubled consonant draws the stress as "ell" does.
 */
export function writtenStress(
  words: readonly Chunked[],
  vowels: ReadonlySet<string>,
): (letters: readonly string[], syllable: number) => number {
  const outlineOf = outliner(vowels, false);
  const counts = new Map<number, Map<string, number[]>>();
  const countsOf = (syllables: number, place: number, chunk: string): number[] =>
    cached(inner(counts, placeIn(syllables, place)), chunk, () => new Array<number>(syllables).fill(0));
  for (const { word, letters } of words) {
    const [syllables, stressed] = [word.stress.length, word.stress.indexOf(1)];
    if (syllables < 2 || stressed < 0) continue;
    countsOf(syllables, 0, '')[stressed]++;
    for (let place = 1; place <= syllables; place++) {
      countsOf(syllables, place, letters[place])[stressed]++;
      countsOf(syllables, place, outlineOf(letters[place]))[stressed]++;
    }
  }
  const smoothed = (seen: number[], prior: number[]): number[] =>
    seen.map((count, index) => (count + OUTLINE_WEIGHT * prior[index]) / (sum(seen) + OUTLINE_WEIGHT));
  const priorOf = (syllables: number): number[] =>
    smoothed(countsOf(syllables, 0, ''), new Array<number>(syllables).fill(1 / syllables));
  const evidence = new Map<number, Map<string, number[]>>();
  const evidenceOf = (syllables: number, place: number, chunk: string): number[] =>
    cached(inner(evidence, placeIn(syllables, place)), chunk, () => {
      const prior = priorOf(syllables);
      const byOutline = smoothed(countsOf(syllables, place, outlineOf(chunk)), prior);
      const byLetters = smoothed(countsOf(syllables, place, chunk), byOutline);
      return place === 1 ? byLetters : byLetters.map((share, index) => share / prior[index]);
    });

  return (letters, syllable) => {
    const syllables = letters.length - 1;
    const odds = new Array<number>(syllables).fill(1);
    for (let place = 1; place <= syllables; place++) {
      const factors = evidenceOf(syllables, place, letters[place]);
      for (let index = 0; index < syllables; index++) odds[index] *= factors[index];
    }
    return odds[syllable] / odds.reduce((total, each) => total + each);
  };
}
