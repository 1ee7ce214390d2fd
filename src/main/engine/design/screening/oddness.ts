import { cross } from 'd3-array';
import { addCount } from '../../collections';
import { oncePer } from '../../memoize';
import { realTexts } from '../../phonology/affixes';
import type { Lexicon, Syllable } from '../../phonology/types';
import { soundKey } from '../../phonology/word';
import type { Candidate } from '../candidate';
import { parted, type PartedWord, stemWords, suffixLikeness } from '../space/real-words';
import { SHORTEST_INSIDE } from './lookalikes';
import { plainDrafts } from './natural';

/** Two sounds are kept apart if they meet in under this share of the stems in which chance would join them. */
const AVOIDED_SHARE = 0.2;

type Sounds = (word: PartedWord) => string[];

/**
 * From 0 to 1: how strictly the words keep two sounds apart. It is 0 unless chance would have joined them at least so
 * many times, since some pairs are missing by accident.
 */
function gapsBetween(
  words: PartedWord[],
  left: Sounds,
  right: Sounds,
  least: number,
): (a: string, b: string) => number {
  const [lefts, rights, pairs] = [0, 1, 2].map(() => new Map<string, number>());
  for (const word of words) {
    const [before, after] = [left(word), right(word)];
    for (const a of before) addCount(lefts, a);
    for (const b of after) addCount(rights, b);
    for (const a of before) for (const b of after) addCount(pairs, a + b);
  }
  return (a, b) => {
    const expected = ((lefts.get(a) ?? 0) * (rights.get(b) ?? 0)) / words.length;
    return expected < least ? 0 : Math.max(0, 1 - (pairs.get(a + b) ?? 0) / (AVOIDED_SHARE * expected));
  };
}

/** Each consonant, and whether it is in a cluster: "roar" and "flail" are English, but "prorm" and "plilm" are not. */
const consonantsIn = (run: string): string[] => run.split('').map((each) => each + Number(run.length > 1));

/** The absence of a consonant–vowel pair means something only if chance would have produced it this often. */
const TELLING_ABSENCE = 3;

/**
 * From 0 to 1: how strictly stems avoid this onset before this vowel ("fyunk"), or with itself in the coda ("prorm").
 */
function avoidanceIn(lexicon: Lexicon): (first: Syllable) => number {
  const onsetOf: Sounds = ({ parts }) => consonantsIn(parts[0]);
  const codaOf: Sounds = ({ parts }) => consonantsIn(parts[1].slice(1));
  const onsetEndOf: Sounds = (word) => onsetOf(word).slice(-1);
  const vowelOf: Sounds = ({ parts }) => [parts[1].slice(0, 1)];
  const monosyllables = stemWords(lexicon).filter(({ stress }) => stress.length === 1);
  const [beforeVowel, beforeCoda] = [
    gapsBetween(stemWords(lexicon), onsetEndOf, vowelOf, TELLING_ABSENCE),
    gapsBetween(monosyllables, onsetOf, codaOf, 1),
  ];
  return ({ onset, nucleus, coda }) => {
    const first = { parts: [soundKey(onset), soundKey([...nucleus, ...coda])], stress: '1' };
    const gaps = [
      ...cross(onsetEndOf(first), vowelOf(first), beforeVowel),
      ...cross(onsetOf(first), codaOf(first), (a, b) => Number(a[0] === b[0] && beforeCoda(a, b) > 0)),
    ];
    return Math.max(0, ...gaps);
  };
}

/** From 0 to 1: how rare a word's rarest part is. One that only a `few` stems have, like "-ilm", calls them to mind. */
function rarityIn(lexicon: Lexicon): (word: PartedWord, few: number) => number {
  const keysOf = ({ parts, stress }: PartedWord): string[] =>
    parts
      .slice(1)
      .map((part, place) => (stress.length === 1 ? '' : place < stress.length - 1 ? '-' : '.') + stress[place] + part);
  const counts = new Map<string, number>();
  for (const word of stemWords(lexicon)) for (const key of keysOf(word)) addCount(counts, key);
  return (word, few) => Math.min(1, few / Math.min(...keysOf(word).map((key) => counts.get(key) ?? 1))) ** 3;
}

/** Whether a word is a real one plus a letter, as "plake" is. */
function extendsWord(lexicon: Lexicon, candidate: Candidate): boolean {
  const text = plainDrafts(lexicon, candidate).at(0)?.text ?? '';
  return (
    text.length > SHORTEST_INSIDE && [text.slice(1), text.slice(0, -1)].some((rest) => realTexts(lexicon).has(rest))
  );
}

/** Languages avoid the same consonant twice in a stem, as in "slill" and "spap" (Frisch, Pierrehumbert and Broe 2004). */
function repeatsConsonant({ alphabet }: Lexicon, { word: { segments } }: Candidate): boolean {
  return segments.some((segment, place) => !alphabet.isNucleus(segment) && segments.includes(segment, place + 2));
}

/** An oddness of 1 marks a word that a researcher would throw out. These are the sizes of lesser flaws. */
export const NOTICEABLE = 0.18;
const SLIGHT = 0.03;
/** Above 1, since words like "fyunk" are improbable and have few neighbors, so that a low level would favor them. */
const AVOIDED = 1.3;

/** How far a word that passes screening would still stand out, for a reason that no design asks about. */
export const oddnessIn = oncePer((lexicon: Lexicon): ((candidate: Candidate) => number) => {
  const [soundsSuffixed, avoidanceOf, rarityOf] = [suffixLikeness(lexicon), avoidanceIn(lexicon), rarityIn(lexicon)];
  return oncePer((candidate: Candidate) => {
    const [{ syllables }, word] = [candidate, parted(lexicon, candidate.word)];
    // Improbable monosyllables can be made only of rare rhymes.
    const ofParts =
      syllables.length > 1
        ? rarityOf(word, 3)
        : 2 * SLIGHT * rarityOf(word, 1) + NOTICEABLE * Number(extendsWord(lexicon, candidate));
    const slight = soundsSuffixed(word) ** 2 + Number(repeatsConsonant(lexicon, candidate));
    // No stem has one of its parts, or joins two of them, which shows even in a word that is only heard.
    const isUnheardOf = lexicon.hasSpellings && plainDrafts(lexicon, candidate).length === 0;
    return AVOIDED * avoidanceOf(syllables[0]) + Number(isUnheardOf) + ofParts + SLIGHT * slight;
  });
});
