import { group } from 'd3-array';
import { addCount } from '../../collections';
import { oncePer } from '../../memoize';
import { type Build, buildsOf } from '../../phonology/affixes';
import { soundChunks } from '../../phonology/spelling/chunks';
import type { Lexicon, Word } from '../../phonology/types';

/** A word cut before each vowel, as "r|abb|it" is. Each part is a sound key, and the first may be empty. */
export interface PartedWord {
  parts: readonly string[];
  /** A digit for each syllable; 0 where the lexicon has no stress. */
  stress: string;
}

export interface RealWord extends PartedWord {
  build: Build;
}

function digitsOf(stress: readonly number[], syllables: number): string {
  let digits = '';
  for (let syllable = 0; syllable < syllables; syllable++) digits += stress[syllable] ?? 0;
  return digits;
}

export function parted({ alphabet }: Lexicon, word: Word): PartedWord {
  const parts = soundChunks(alphabet, word);
  return { parts, stress: digitsOf(word.stress, parts.length - 1) };
}

export const lastPart = ({ parts }: PartedWord): string => parts[parts.length - 1];

/** An ending sounds like a suffix if more of the words that have it are suffixed, as with the [ɪks] of "fix". */
const MOST_SUFFIXED = 2 / 3;

export const realWordsOf = oncePer((lexicon: Lexicon): RealWord[] => {
  const builds = buildsOf(lexicon);
  const words = lexicon.forms.map((form) => {
    const { parts, stress } = parted(lexicon, form);
    return { parts, stress, build: builds.get(form) ?? 'stem' };
  });
  // Without the likes of "shh", which have no rhyme to give.
  return words.filter(({ parts }) => parts.length > 1);
});

const byBuild = oncePer((lexicon: Lexicon) => group(realWordsOf(lexicon), ({ build }) => build));

export function wordsBuilt(lexicon: Lexicon, build: Build): RealWord[] {
  return byBuild(lexicon).get(build) ?? [];
}

/** The stems, with those that only end like a suffix. */
export const stemWords = oncePer((lexicon: Lexicon) => [
  ...wordsBuilt(lexicon, 'stem'),
  ...wordsBuilt(lexicon, 'seeming'),
]);

/** Endings are counted apart in monosyllables and in longer words, and with and without stress. */
const kindOf = ({ stress }: PartedWord): number => 2 * Number(stress.length > 1) + Number(stress.endsWith('0'));

/** Of the real words that end as a word does, the share that are suffixed. */
export const suffixLikeness = oncePer((lexicon: Lexicon): ((word: PartedWord) => number) => {
  const [all, suffixed] = [0, 1].map(() => [0, 1, 2, 3].map(() => new Map<string, number>()));
  for (const word of realWordsOf(lexicon)) {
    addCount(all[kindOf(word)], lastPart(word));
    if (word.build === 'suffixed') addCount(suffixed[kindOf(word)], lastPart(word));
  }
  return (word) => (suffixed[kindOf(word)].get(lastPart(word)) ?? 0) / (all[kindOf(word)].get(lastPart(word)) ?? 1);
});

/**
 * Whether most words that end like this one are suffixed. A monosyllable with one last consonant, like "size", never
 * is.
 */
export function soundsSuffixed(lexicon: Lexicon, word: PartedWord): boolean {
  return (word.stress.length > 1 || lastPart(word).length > 2) && suffixLikeness(lexicon)(word) > MOST_SUFFIXED;
}
