import { distance } from 'fastest-levenshtein';
import { cached } from '../../memoize';
import { morphologyOf, realTexts, textOf } from '../../phonology/affixes';
import { heardKey } from '../../phonology/norms';
import { letterKindsOf } from '../../phonology/spelling/chunks';
import type { Lexicon } from '../../phonology/types';
import { oncePerLanguage } from '../../phonology/word';
import type { Candidate } from '../candidate';

/** Shorter words lie inside too many others by chance. */
export const SHORTEST_INSIDE = 4;

const familiarWords = oncePerLanguage((lexicon) => new Set(lexicon.norms?.().familiarWords));

/**
 * A real word that a reader would see in a text: at an edge, a longer one anywhere, or either half of a compound.
 * In a monosyllable, one more letter makes a new word, as in "black" and "blick".
 */
export function wordSeenIn(lexicon: Lexicon, text: string, syllables: number): string | undefined {
  const [real, familiar] = [realTexts(lexicon), familiarWords(lexicon)];
  for (let length = text.length - (syllables === 1 ? 2 : 1); length >= SHORTEST_INSIDE; length--) {
    const step = length > SHORTEST_INSIDE ? 1 : text.length - length;
    for (let from = 0; from + length <= text.length; from += step) {
      const stretch = text.slice(from, from + length);
      if (real.has(stretch) || familiar.has(stretch)) return stretch;
    }
  }
  return syllables > 1 ? morphologyOf(lexicon).compoundOf(text) : undefined;
}

const byHeardKey = oncePerLanguage(
  (lexicon) => new Map(lexicon.allForms.map((form) => [heardKey(lexicon, form), form])),
);

/**
 * A real word that a listener would hear in a longer word: all of it if weak vowels are ignored, or its start or end.
 */
export function wordHeardIn(lexicon: Lexicon, { word, syllables }: Candidate): string | undefined {
  if (syllables.length === 1) return undefined;
  const [key, real] = [heardKey(lexicon, word), byHeardKey(lexicon)];
  for (let length = key.length; length >= SHORTEST_INSIDE; length--) {
    const form = real.get(key.slice(0, length)) ?? real.get(key.slice(-length));
    if (form) return lexicon.hasSpellings ? textOf(lexicon, form) : '';
  }
}

/** A longer word that starts with so many letters of a real one, as "sacrifat" does, is taken for that one gone wrong. */
const TELLING_START = 5;

/** A real word of so many letters is still itself with one of them wrong, as in "hantom" and "mertebra". */
const TELLING_LENGTH = 7;

const misspellings = oncePerLanguage((lexicon) => {
  const { vowels } = letterKindsOf(lexicon);
  /** Without what writers most often get wrong: which vowel letters, and whether a letter is doubled. */
  const outlineOf = (text: string): string => {
    let [outline, last] = ['', ''];
    for (const letter of text) {
      const mark = vowels.has(letter) ? '*' : letter;
      if (mark !== last) outline += last = mark;
    }
    return outline;
  };
  const [byOutline, byStart] = [new Map<string, string>(), new Map<string, string>()];
  // A single typo leaves one half of a word intact, so words are indexed by their halves.
  const halvesOf = (text: string, length: number): string[] => [
    text.slice(0, length >> 1) + length,
    length + text.slice((length >> 1) - length),
  ];
  const byHalf = new Map<string, string[]>();
  for (const text of [...realTexts(lexicon)].reverse()) {
    if (text.length <= TELLING_START) continue;
    byOutline.set(outlineOf(text), text);
    byStart.set(text.slice(0, TELLING_START), text);
    if (text.length >= TELLING_LENGTH)
      for (const half of halvesOf(text, text.length)) cached(byHalf, half, () => []).push(text);
  }
  const oneSlipFrom = (text: string): string | undefined => {
    for (let length = Math.max(TELLING_LENGTH, text.length - 1); length <= text.length + 1; length++) {
      for (const half of halvesOf(text, length)) {
        const near = byHalf.get(half)?.find((real) => distance(real, text) === 1);
        if (near) return near;
      }
    }
  };
  return (text: string) =>
    byOutline.get(outlineOf(text)) ?? byStart.get(text.slice(0, TELLING_START)) ?? oneSlipFrom(text);
});

/** The real word that a spelling of several syllables looks like a typo of: "banana" for "benanna". */
export function wordMisspelledAs(lexicon: Lexicon, text: string, syllables: number): string | undefined {
  return syllables > 1 ? misspellings(lexicon)(text) : undefined;
}
