import { oncePer } from '../../memoize';
import type { Lexicon, Segment } from '../../phonology/types';
import { type RealWord, realWordsOf } from './real-words';

/** Vowels that meet less often than this share of what chance predicts are avoided by the language. */
const LEAST_OBSERVED_OVER_EXPECTED = 0.3;
/** With fewer expected meetings than this, the lexicon cannot tell avoidance from chance. */
const LEAST_EXPECTED = 3;
const FARTHEST = 3;

type Vowels = readonly { nucleus: readonly Segment[] }[];

function avoidedPairs(words: RealWord[], size: number, distance: number): Set<number> {
  const observed = new Float64Array(size * size);
  const asFirst = new Float64Array(size);
  const asSecond = new Float64Array(size);
  let total = 0;
  for (const { parts } of words) {
    for (let place = distance + 1; place < parts.length; place++) {
      const first = parts[place - distance].charCodeAt(0);
      const second = parts[place].charCodeAt(0);
      observed[first * size + second]++;
      asFirst[first]++;
      asSecond[second]++;
      total++;
    }
  }
  const avoided = new Set<number>();
  observed.forEach((count, pair) => {
    const expected = (asFirst[Math.floor(pair / size)] * asSecond[pair % size]) / total;
    if (expected >= LEAST_EXPECTED ? count < LEAST_OBSERVED_OVER_EXPECTED * expected : count === 0 && distance === 1)
      avoided.add(pair);
  });
  return avoided;
}

/**
 * Tests whether a word's vowels go together as they do in real words, which keeps to a language's vowel harmony
 * without being told of it. Vowels further apart count too, since harmony passes through neutral vowels. The vowel of
 * a syllable that is `exempt` goes with any other.
 */
export const harmonyOf = oncePer((lexicon: Lexicon): ((word: Vowels, exempt: readonly boolean[]) => boolean) => {
  const { size } = lexicon.alphabet;
  const avoided = Array.from({ length: FARTHEST }, (_, gap) => avoidedPairs(realWordsOf(lexicon), size, gap + 1));
  return (word, exempt) => {
    for (let second = 1; second < word.length; second++) {
      for (let first = Math.max(0, second - FARTHEST); first < second; first++) {
        const pair = word[first].nucleus[0] * size + word[second].nucleus[0];
        if (!exempt[first] && !exempt[second] && avoided[second - first - 1].has(pair)) return false;
      }
    }
    return true;
  };
});
