import { addCount } from '../collections';
import { spellingKey } from './dictionary';
import type { Affixes } from './norms';
import type { Form, Lexicon } from './types';
import { nucleiOf, oncePerLanguage, soundKey } from './word';

/** Shorter words lie inside too many others by chance. */
const SHORTEST_STEM = 3;
const LONGEST_AFFIX = 5;
/**
 * To count as an affix, "-ness" must leave a real word in this share of the lexicon, and in this share of the words
 * that end in those letters.
 */
const SHARE_OF_LEXICON = 0.002;
const SHARE_OF_EDGE = 0.5;
const FEWEST_WORDS = 10;
/** A suffix that so many words have is taken for an inflection. */
const INFLECTION_SHARE = 0.04;

/** A form's usual spelling or, in a lexicon without spellings, its sound key. Affixes are found in either. */
export function textOf({ hasSpellings }: Lexicon, { spellings, segments }: Form): string {
  return hasSpellings ? spellingKey(spellings[0] ?? '') : soundKey(segments);
}

export const realTexts = oncePerLanguage(
  (lexicon) =>
    new Set(
      lexicon.allForms.flatMap((form) =>
        lexicon.hasSpellings ? form.spellings.map(spellingKey) : textOf(lexicon, form),
      ),
    ),
);

/** Finds the stem that is left when a suffix is cut off. It may have lost its last letter or doubled it: hop-ing, hopp-ing. */
function stemFinder(
  words: ReadonlySet<string>,
  dropped: readonly string[] = [],
): (rest: string, suffix: string) => string | undefined {
  return (rest, suffix) =>
    [
      rest,
      ...(suffix.length > 1 ? dropped : []).map((letter) => rest + letter),
      rest.at(-1) === rest.at(-2) ? rest.slice(0, -1) : '',
    ].find((stem) => stem.length >= SHORTEST_STEM && stem !== rest + suffix && words.has(stem));
}

/** The beginnings and endings that mostly leave a real word when they are cut off. */
export function learnAffixes(words: ReadonlySet<string>): Affixes {
  const stemBefore = stemFinder(words);
  const productive = (cut: (word: string, length: number) => [string, boolean]): Map<string, number> => {
    const [all, joined] = [new Map<string, number>(), new Map<string, number>()];
    for (const word of words) {
      for (let length = 1; length <= Math.min(LONGEST_AFFIX, word.length - SHORTEST_STEM); length++) {
        const [affix, leavesWord] = cut(word, length);
        addCount(all, affix);
        if (leavesWord) addCount(joined, affix);
      }
    }
    const least = Math.max(FEWEST_WORDS, SHARE_OF_LEXICON * words.size);
    return new Map([...joined].filter(([affix, count]) => count >= Math.max(least, SHARE_OF_EDGE * all.get(affix)!)));
  };
  const prefixes = productive((word, length) => [word.slice(0, length), words.has(word.slice(length))]);
  const suffixes = productive((word, length) => {
    const suffix = word.slice(-length);
    return [suffix, stemBefore(word.slice(0, -length), suffix) !== undefined];
  });
  return {
    prefixes: [...prefixes.keys()],
    suffixes: [...suffixes.keys()],
    inflections: [...suffixes.keys()].filter((suffix) => suffixes.get(suffix)! >= INFLECTION_SHARE * words.size),
  };
}

export interface Morphology {
  stemBefore(rest: string, suffix: string): string | undefined;
  /** The suffix that a word seems to have, whether or not the rest is a word. */
  suffixOf(text: string, syllables: number): string | undefined;
  /** That suffix, or else the prefix that it seems to have. */
  affixOf(text: string, syllables: number): string | undefined;
  prefixOf(text: string, syllables: number): string | undefined;
  /** The real word that a spelling looks like an inflection of. */
  inflectedWord(text: string): string | undefined;
  /** The first of two real words that make it up. */
  compoundOf(text: string): string | undefined;
}

export const morphologyOf = oncePerLanguage((lexicon): Morphology => {
  const words = realTexts(lexicon);
  const affixes = lexicon.norms?.().affixes ?? learnAffixes(words);
  const stemBefore = stemFinder(words, affixes.dropped);
  const [prefixes, suffixes] = [new Set(affixes.prefixes), new Set([...affixes.suffixes, ...affixes.inflections])];
  const edgeIn = (known: Set<string>, text: string, sign: 1 | -1): string | undefined => {
    for (let length = Math.min(LONGEST_AFFIX, text.length - 2); length > 0; length--) {
      const edge = sign > 0 ? text.slice(0, length) : text.slice(-length);
      if (known.has(edge) && (sign > 0 || !isDoubled(text, edge))) return edge;
    }
  };
  /** The last s of "bless" is no suffix. */
  const isDoubled = (text: string, suffix: string): boolean => suffix.length === 1 && text.at(-2) === suffix;
  const inflectionsOf = (text: string): string[] =>
    affixes.inflections.filter((ending) => text.endsWith(ending) && !isDoubled(text, ending));
  const suffixOf: Morphology['suffixOf'] = (text, syllables) =>
    syllables > 1 ? edgeIn(suffixes, text, -1) : inflectionsOf(text).at(0);
  const prefixOf: Morphology['prefixOf'] = (text, syllables) => (syllables > 1 ? edgeIn(prefixes, text, 1) : undefined);
  return {
    stemBefore,
    suffixOf,
    prefixOf,
    affixOf: (text, syllables) => suffixOf(text, syllables) ?? prefixOf(text, syllables),
    inflectedWord: (text) =>
      inflectionsOf(text)
        .map((ending) => stemBefore(text.slice(0, -ending.length), ending))
        .find(Boolean),
    compoundOf(text) {
      for (let cut = SHORTEST_STEM; cut <= text.length - SHORTEST_STEM; cut++)
        if (words.has(text.slice(0, cut)) && words.has(text.slice(cut))) return text.slice(0, cut);
    },
  };
});

/** A `seeming` word is a stem that only ends like a suffix, as "finger" and "family" do. Its other parts are plain. */
export type Build = 'stem' | 'seeming' | 'suffixed' | 'complex';

export const buildsOf = oncePerLanguage((lexicon): Map<Form, Build> => {
  const morphology = morphologyOf(lexicon);
  const buildOf = (form: Form): Build => {
    const text = textOf(lexicon, form);
    const syllables = form.stress.length || nucleiOf(lexicon.alphabet, form.segments).length;
    if (morphology.suffixOf(text, 1)) return 'suffixed';
    const suffix = morphology.suffixOf(text, syllables);
    if (suffix && morphology.stemBefore(text.slice(0, -suffix.length), suffix)) return 'suffixed';
    const isComplex = syllables > 1 && (morphology.prefixOf(text, syllables) ?? morphology.compoundOf(text));
    if (suffix) return isComplex ? 'suffixed' : 'seeming';
    return isComplex ? 'complex' : 'stem';
  };
  return new Map(lexicon.allForms.map((form) => [form, buildOf(form)]));
});

/** The real words that are neither affixed nor compounds. */
export const stemsOf = oncePerLanguage((lexicon): readonly Form[] => {
  const builds = buildsOf(lexicon);
  return lexicon.allForms.filter((form) => builds.get(form) === 'stem' || builds.get(form) === 'seeming');
});
