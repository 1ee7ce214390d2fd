import { LRUCache } from 'lru-cache';
import { addCount, spacedSample } from '../collections';
import { cached } from '../memoize';
import type { Alphabet, Segment, Word } from './types';
import { nucleiOf } from './word';

/** Gives the likeliest stress of a word. `alternatives` lists the vowels that one of its vowels may stand for. */
export type StressGuesser = (segments: readonly Segment[], alternatives?: readonly Segment[]) => readonly number[];

const TRAINING_WORDS = 8000;
const GUESSES_KEPT = 2 ** 14;

/** What a syllable's stress is judged by: its vowel, the consonants after it (up to two), and whether it is last. */
function shapeOf(vowel: Segment, nuclei: readonly number[], index: number, length: number): number {
  const consonants = (nuclei[index + 1] ?? length) - nuclei[index] - 1;
  return (vowel * 3 + Math.min(consonants, 2)) * 2 + Number(index === nuclei.length - 1);
}

/** Learns how common each stress pattern is and what each level of stress looks like (a naive Bayes model). */
export function learnStress(alphabet: Alphabet, words: readonly Word[]): StressGuesser {
  const patterns = new Map<number, Map<string, number>>();
  const shapes = [0, 1, 2].map(() => new Map<number, number>());
  const totals = [0, 1, 2].map(() => [1, 1]);
  for (const { segments, stress } of spacedSample(words, TRAINING_WORDS)) {
    if (stress.length < 2 || !stress.some(Boolean)) continue;
    if (!patterns.has(stress.length)) patterns.set(stress.length, new Map());
    addCount(patterns.get(stress.length)!, stress.join(''));
    const nuclei = nucleiOf(alphabet, segments);
    stress.forEach((level, index) => {
      const shape = shapeOf(segments[nuclei[index]], nuclei, index, segments.length);
      addCount(shapes[level], shape);
      totals[level][shape % 2]++;
    });
  }

  const likeliest = (segments: readonly Segment[], nuclei: number[], alternatives: readonly Segment[]): number[] => {
    const fit = nuclei.map((place, index) =>
      shapes.map((counts, level) => {
        const vowels = alternatives.includes(segments[place]) ? alternatives : [segments[place]];
        const seen = vowels.reduce((sum, v) => sum + (counts.get(shapeOf(v, nuclei, index, segments.length)) ?? 0), 0);
        return (seen + 0.01) / totals[level][Number(index === nuclei.length - 1)];
      }),
    );
    const oneStress = (): [string, number][] =>
      nuclei.map((_, at) => ['1'.padStart(at + 1, '0').padEnd(fit.length, '0'), 1]);
    let best = { pattern: '', likelihood: -1 };
    for (const [pattern, count] of patterns.get(nuclei.length) ?? oneStress()) {
      const likelihood = fit.reduce((product, levels, index) => product * levels[Number(pattern[index])], count);
      if (likelihood > best.likelihood) best = { pattern, likelihood };
    }
    return [...best.pattern].map(Number);
  };

  // Words whose syllables have the same shapes get the same stress, and a long list has few such runs of shapes.
  const guessed = new LRUCache<string, readonly number[]>({ max: GUESSES_KEPT });
  return (segments, alternatives = []) => {
    const nuclei = nucleiOf(alphabet, segments);
    const run = nuclei.map((place, index) => shapeOf(segments[place], nuclei, index, segments.length));
    return cached(guessed, String.fromCharCode(...run, ...alternatives, run.length), () =>
      likeliest(segments, nuclei, alternatives),
    );
  };
}
