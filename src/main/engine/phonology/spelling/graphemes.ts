import { sum } from 'd3-array';
import { addCount } from '../../collections';
import { cached } from '../../memoize';
import type { Alignments, Path } from './align';
import type { Letters } from './letters';

/** A reading that has one neighbor this often is half of a digraph, as the g of "ng" is. */
const BOUND_SHARE = 0.9;
/**
 * A run of vowel letters may have, in any word, a sound that it has in this share of real words: "ow" as in "cow" or
 * "low".
 */
const USUAL_SHARE = 0.25;

/** A vowel that is this much rarer in monosyllables than in all words is a reduced one, such as schwa. */
const REDUCED_RATIO = 1 / 5;

/** By graphone, from 1: how many vowels it sounds, with a reduced one counted as half. */
export function vowelWeights({ graphones, words }: Alignments, { nuclei }: Letters): number[] {
  const [all, short] = [new Map<string, number>(), new Map<string, number>()];
  const soundOf = graphones.map(([, sounds]) => sounds.join(' '));
  for (const word of words) {
    const vowels = word.filter((graphone) => nuclei[graphone] > 0);
    for (const graphone of vowels) addCount(all, soundOf[graphone - 1]);
    if (vowels.length === 1) addCount(short, soundOf[vowels[0] - 1]);
  }
  const least = (REDUCED_RATIO * sum(short.values())) / sum(all.values());
  const isReduced = (sound: string): boolean => (short.get(sound) ?? 0) < least * (all.get(sound) ?? 0);
  return nuclei.map((count, graphone) => (count > 0 && isReduced(soundOf[graphone - 1]) ? count / 2 : count));
}

/** Tests whether a consonant letter has the neighbor that a reading needs: t can be [θ] only before h. */
export function digraphTest(
  { graphones, words }: Alignments,
  { vowels }: Letters,
): (letters: readonly string[], place: number, graphone: number) => boolean {
  const [before, after] = [-1, 1].map((side) => {
    const neighbors = graphones.map(() => new Map<string | undefined, number>());
    const uses = new Int32Array(graphones.length);
    for (const word of words) {
      word.forEach((graphone, place) => {
        const other = word.at(place + side < 0 ? word.length : place + side);
        uses[graphone - 1]++;
        if (other) addCount(neighbors[graphone - 1], graphones[other - 1][0]);
      });
    }
    return neighbors.map((counts, index) => [...counts].find(([, count]) => count >= BOUND_SHARE * uses[index])?.[0]);
  });
  const fits = (needed: string | undefined, letter: string): boolean =>
    needed === undefined || needed === letter || (vowels.has(needed) && vowels.has(letter));
  return (letters, place, graphone) =>
    vowels.has(letters[place]) ||
    (graphones[graphone - 1][1].length === 0 && [letters[place - 1], letters[place + 1]].includes(letters[place])) ||
    (fits(before[graphone - 1], letters[place - 1]) && fits(after[graphone - 1], letters[place + 1]));
}

/** Tests whether some graphones spell a vowel in two or more letters in a usual way, as the "ou" of "out" does. */
export function usualVowelsTest(
  { graphones, words }: Alignments,
  { vowels, nuclei }: Letters,
): (path: Path) => boolean {
  const lettersOf = (path: Path): string => path.map((graphone) => graphones[graphone - 1][0]).join('');
  const soundsOf = (path: Path): string => path.flatMap((graphone) => graphones[graphone - 1][1]).join(' ');
  const letterAt = (word: Path, place: number): string | undefined => graphones[word[place] - 1]?.[0];
  // The w of "ow" is part of the vowel, and the first half of a double letter is not.
  const continues = (word: Path, place: number): boolean =>
    (nuclei[word[place]] > 0 || graphones[word[place] - 1][1].length === 0) &&
    letterAt(word, place) !== letterAt(word, place + 1);
  const [totals, readings] = [new Map<string, number>(), new Map<string, Map<string, number>>()];
  for (const word of words) {
    for (let [start, end] = [0, 0]; end <= word.length; end++) {
      if (end < word.length && (vowels.has(letterAt(word, end)!) || (end > start && continues(word, end)))) continue;
      if (end - start > 1) {
        const run = word.slice(start, end);
        addCount(totals, lettersOf(run));
        addCount(
          cached(readings, lettersOf(run), () => new Map()),
          soundsOf(run),
        );
      }
      start = end + 1;
    }
  }
  return (path) =>
    (readings.get(lettersOf(path))?.get(soundsOf(path)) ?? 0) >= USUAL_SHARE * (totals.get(lettersOf(path)) ?? 1);
}
