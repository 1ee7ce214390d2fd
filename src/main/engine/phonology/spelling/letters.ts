import { addCount } from '../../collections';
import { cached } from '../../memoize';
import type { Alphabet } from '../types';
import type { Alignments } from './align';

/** Words that start with the same letters count once, so that "pneumonia" and "pneumatic" are one piece of evidence. */
const STEM_LETTERS = 5;
/**
 * How many real words must have a silent letter in a first cluster, as "kn" does, before a new word may. It is higher
 * there because studies test odd first clusters, such as "bn".
 */
const LEAST_WORDS = 5;
const LEAST_WORDS_ELSEWHERE = 3;
/** A letter may be silent if it is in this share of the words that have it between the same two letters. */
const SHARE_BETWEEN = 0.1;
/** Or if one neighbor silences it with this share of the letters on its other side, as c does the k of "jackpot". */
const SHARE_BESIDE = 0.6;

export interface Letters {
  /** By graphone, from 1: how many vowels it sounds. */
  nuclei: number[];
  /** The letters that mostly stand for a vowel. */
  vowels: Set<string>;
}

export function lettersOf(alphabet: Alphabet, { graphones, words }: Alignments): Letters {
  const isNucleus = (name: string): boolean => alphabet.isNucleus(alphabet.known.get(name)!);
  const nuclei = [0, ...graphones.map(([, sounds]) => sounds.filter(isNucleus).length)];
  const uses = new Int32Array(nuclei.length);
  for (const word of words) for (const graphone of word) uses[graphone]++;
  const balance = new Map<string, number>();
  graphones.forEach(([letter, sounds], index) => {
    if (sounds.length > 0) addCount(balance, letter, nuclei[index + 1] > 0 ? uses[index + 1] : -uses[index + 1]);
  });
  return { nuclei, vowels: new Set([...balance.keys()].filter((letter) => balance.get(letter)! > 0)) };
}

/**
 * Tests whether a letter may be silent because it spells one vowel together with its neighbor: the h of "ahm", or the u
 * of "urk", whose r carries the [ɝ]. Before a vowel letter, as in "aha", it may not.
 */
export function sharedVowelTest(
  { graphones, words }: Alignments,
  { vowels, nuclei }: Letters,
): (letters: readonly string[], place: number) => boolean {
  const isClosing = (letters: readonly string[], place: number): boolean =>
    vowels.has(letters[place - 1]) && !vowels.has(letters[place]) && !vowels.has(letters[place + 1]);
  const isVowel = [false, ...graphones.map(([letter]) => vowels.has(letter))];
  const closings = new Int32Array(nuclei.length);
  for (const word of words) {
    for (let place = 1; place < word.length; place++) {
      const isLast = place === word.length - 1;
      if (isVowel[word[place - 1]] && !isVowel[word[place]] && (isLast || !isVowel[word[place + 1]]))
        closings[word[place]]++;
    }
  }
  const [silent, voweled] = [new Map<string, number>(), new Map<string, number>()];
  graphones.forEach(([letter, sounds], index) => {
    addCount(silent, letter, closings[index + 1] * (sounds.length > 0 ? -1 : 1));
    addCount(voweled, letter, closings[index + 1] * (nuclei[index + 1] > 0 ? 1 : -1));
  });
  const mostly = (votes: Map<string, number>, letter: string): boolean => (votes.get(letter) ?? 0) > 0;
  return (letters, place) =>
    (isClosing(letters, place) && mostly(silent, letters[place])) ||
    (isClosing(letters, place + 1) && mostly(voweled, letters[place + 1]));
}

/**
 * Tests whether a letter of a new word may be read as a graphone. Likelihood alone would repair a strange cluster, by
 * silencing a letter ("gukpim" as [ɡkpɪm]) or giving a consonant a vowel ("dlisbep" as [dəlɪsbɛp]). Either is allowed
 * only among letters where real words make a habit of it, as in "knip" and "dandle".
 */
export function faithfulness(
  { graphones, words }: Alignments,
  { nuclei, vowels }: Letters,
): (letters: readonly string[], place: number, graphone: number) => boolean {
  const numbers = new Map(graphones.map(([letter], index) => [letter, index + 1]));
  const size = graphones.length + 2;
  /** 0 for a plain reading, 1 for silence, 2 for a consonant letter with a vowel. */
  const kinds = [
    0,
    ...graphones.map(([letter, sounds], index) => {
      return sounds.length === 0 ? 1 : nuclei[index + 1] > 0 && !vowels.has(letter) ? 2 : 0;
    }),
  ];
  /** The vowel letters that come first and last. A word has other habits up to the one, and from the other on. */
  const outerVowelsOf = (letters: readonly string[]): number[] => [
    letters.findIndex((letter) => vowels.has(letter)),
    letters.findLastIndex((letter) => vowels.has(letter)),
  ];
  /** Both neighbors, the left one and the right one. */
  const contextsOf = (letters: readonly string[], place: number, outer: number[]): number[] => {
    const left = place > 0 ? (numbers.get(letters[place - 1]) ?? 0) : 0;
    const right = place < letters.length - 1 ? (numbers.get(letters[place + 1]) ?? 0) : 0;
    const own = (3 * (numbers.get(letters[place]) ?? 0) + (place <= outer[0] ? 0 : place < outer[1] ? 1 : 2)) * size;
    return [(own + left) * size + right, (own + left) * size + size - 1, (own + size - 1) * size + right];
  };

  /** How often each kind of reading occurs. Beside one letter, each letter on the other side counts once. */
  const counts = new Map<number, number[]>();
  const countsAt = (context: number): number[] => cached(counts, context, () => [0, 0, 0]);
  const stems = new Set<string>();
  for (const word of words) {
    let stem = '';
    for (let place = 0; place < Math.min(word.length, STEM_LETTERS); place++) stem += graphones[word[place] - 1][0];
    if (stems.size === stems.add(stem).size) continue;
    const letters = word.map((graphone) => graphones[graphone - 1][0]);
    const outer = outerVowelsOf(letters);
    for (let place = 0; place < word.length; place++) {
      const contexts = contextsOf(letters, place, outer);
      const kind = kinds[word[place]];
      if (countsAt(contexts[0])[kind]++ === 0) for (const side of contexts.slice(1)) countsAt(side)[kind]++;
    }
  }

  const sharesVowel = sharedVowelTest({ graphones, words }, { nuclei, vowels });

  return (letters, place, graphone) => {
    const kind = kinds[graphone];
    if (kind === 0) return true;
    const [left, letter] = [letters[place - 1], letters[place]];
    // Letters share one sound in "ll" and "ea", and in "ew" the w has it.
    const isShared =
      kind === 2
        ? vowels.has(left)
        : left === letter || (vowels.has(letter) && (vowels.has(left) || vowels.has(letters[place + 1])));
    if (isShared || (kind === 1 && sharesVowel(letters, place))) return true;
    const outer = outerVowelsOf(letters);
    const [between, onLeft, onRight] = contextsOf(letters, place, outer).map(countsAt);
    const least = place <= outer[0] ? LEAST_WORDS : LEAST_WORDS_ELSEWHERE;
    const isHabit = (seen: number[], share: number): boolean =>
      seen[kind] >= Math.max(least, share * (seen[0] + seen[1] + seen[2]));
    if (isHabit(between, SHARE_BETWEEN)) return true;
    // A lone vowel is silenced only by what follows it, as in "gave" and "gaves" but not "gaveb".
    if (vowels.has(letter)) return isHabit(onRight, SHARE_BESIDE);
    // The k of "doorknob" is silent, but none after a vowel is.
    const sides = [onLeft, onRight];
    return sides.some((seen) => isHabit(seen, SHARE_BESIDE)) && !sides.some((seen) => !seen[kind] && seen[0] >= least);
  };
}
