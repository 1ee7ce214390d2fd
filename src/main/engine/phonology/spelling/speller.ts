import { group, sum } from 'd3-array';

import { spacedSample } from '../../collections';
import { spellingKey } from '../dictionary';
import { normalizeIpa } from '../ipa/normalize';
import type { Alphabet, Form, Segment } from '../types';
import { nucleiOf, oncePerLanguage, segmentsIn, soundKey } from '../word';
import { align, type Alignments, type Path } from './align';
import { judge } from './judge';
import { faithfulness, lettersOf } from './letters';
import { plainness } from './plainness';
import { type Beam, type Guess, search, type Step } from './search';
import { SequenceModel } from './sequence-model';

const ORDER = 5;
const VOWELLESS_WEIGHT = 1e-3;

/** People spell a new word plainly, so each letter has a cost: "nold" rather than "knolled". */
const LETTER_WEIGHT = 0.5;

const ODD_LETTERS_WEIGHT = 1e-9;

const READING: Beam = { width: 16, floor: 1e-4 };
const WRITING: Beam = { width: 30, floor: 1e-4 };

/** Enough to learn from while a user waits. Up to half are monosyllables, which most nonce words are. */
const TRAINING_FORMS = 20_000;
const MAX_TRAINING_LETTERS = 30;

/** A joint model of letters and sounds, which converts either way. Guesses come best first, with shares that sum to 1. */
export interface Speller {
  /** `vowelLetters` has the letter of each nucleus. */
  read(spelling: string): { segments: Segment[]; vowelLetters: string[]; share: number }[];
  write(segments: readonly Segment[]): { spelling: string; share: number }[];
}

export function alignSpellings(alphabet: Alphabet, forms: readonly Form[], limit = TRAINING_FORMS): Alignments {
  const names = Array.from({ length: alphabet.size }, (_, segment) => normalizeIpa(alphabet.ipaOf(segment)));
  const byLength = group(forms, ({ segments }) => nucleiOf(alphabet, segments).length === 1);
  const monosyllables = spacedSample(byLength.get(true) ?? [], limit / 2);
  const chosen = [...monosyllables, ...spacedSample(byLength.get(false) ?? [], limit - monosyllables.length)];
  const words = chosen.flatMap(({ spellings, segments }) =>
    spellings
      .filter((spelling) => spelling.length <= MAX_TRAINING_LETTERS && /^[\p{L}\p{M}'’]+$/u.test(spelling))
      .map((spelling) => ({ letters: [...spellingKey(spelling)], sounds: segments.map((segment) => names[segment]) })),
  );
  return align(words);
}

/** Each double letter with what comes before it, such as "arr", and a first cluster that has "wh" or "rh" in it. */
function idleLettersIn(spelling: string): string[] {
  const cluster = /^[^aeiouy]*[wr]h[^aeiouy]*/u.exec(spelling) ?? [];
  return [...cluster, ...(spelling.match(/(?:^|.)(.)\1/gu) ?? [])];
}

/** Whether a spelling has letters that add no sound only where real words do, unlike "ssul" and "bwhout". */
function idleLettersTest({ graphones, words }: Alignments): (spelling: string) => boolean {
  const spellings = words.map((word) => word.reduce((spelling, graphone) => spelling + graphones[graphone - 1][0], ''));
  const attested = new Set(spellings.flatMap(idleLettersIn));
  return (spelling) => idleLettersIn(spelling).every((letters) => attested.has(letters));
}

/** What a writer of a new word prefers, beyond what real words are like. */
function writersHabits(alignments: Alignments): (guess: Guess) => number {
  const looksNatural = idleLettersTest(alignments);
  const plainnessOf = plainness(alignments);
  return ({ output, path }) =>
    LETTER_WEIGHT ** output.length * plainnessOf(path) * (looksNatural(output) ? 1 : ODD_LETTERS_WEIGHT);
}

export function makeSpeller(alphabet: Alphabet, alignments: Alignments): Speller {
  const { graphones, words } = alignments;
  const forward = new SequenceModel(words, ORDER);
  const kinds = lettersOf(alphabet, alignments);
  const weigh = judge(alignments, kinds, ORDER);
  const isFaithful = faithfulness(alignments, kinds);
  let writingBias: ((guess: Guess) => number) | undefined;
  const ranked = (
    guesses: Guess[],
    bias: (guess: Guess) => number,
  ): { output: string; path: Path; share: number }[] => {
    const weights = guesses.map((guess) => weigh(guess) * bias(guess));
    const total = sum(weights) || 1;
    return guesses
      .map(({ output, path }, index) => ({ output, path, share: weights[index] / total }))
      .sort((a, b) => b.share - a.share);
  };
  const isSayable = (path: Path): boolean => path.some((graphone) => kinds.nuclei[graphone] > 0);
  const vowelLettersOf = (path: Path): string[] => {
    const letters: string[] = [];
    for (const graphone of path)
      for (let i = 0; i < kinds.nuclei[graphone]; i++) letters.push(graphones[graphone - 1][0]);
    return letters;
  };

  const pairs = graphones.map(([letter, sounds], index) => ({
    graphone: index + 1,
    letter,
    sound: soundKey(sounds.map((name) => alphabet.known.get(name)!)),
  }));
  const stepsBy = (from: 'letter' | 'sound', to: 'letter' | 'sound'): Map<string, Step[]> =>
    new Map(
      [...group(pairs, (pair) => pair[from])].map(([input, members]) => [
        input,
        members.map((pair) => ({
          graphone: pair.graphone,
          takes: from === 'letter' ? 1 : input.length,
          writes: pair[to],
        })),
      ]),
    );
  const [byLetter, bySound] = [stepsBy('letter', 'sound'), stepsBy('sound', 'letter')];

  return {
    read(spelling) {
      // An apostrophe or hyphen that the lexicon never uses is no reason to give up.
      const letters = [...spellingKey(spelling)].filter((letter) => byLetter.has(letter) || !/['’-]/.test(letter));
      const steps = letters.map((letter, place) => {
        const all = byLetter.get(letter) ?? [];
        const faithful = all.filter(({ graphone }) => isFaithful(letters, place, graphone));
        return faithful.length > 0 ? faithful : all;
      });
      const guesses = search(forward, [...steps, []], READING);
      return ranked(guesses, ({ path }) => (isSayable(path) ? 1 : VOWELLESS_WEIGHT)).map(({ output, path, share }) => ({
        segments: segmentsIn(output),
        vowelLetters: vowelLettersOf(path),
        share,
      }));
    },
    write(segments) {
      const sound = soundKey(segments);
      const steps = Array.from({ length: sound.length + 1 }, (_, place) =>
        [1, 2, 3, 4, 0].flatMap((length) =>
          place + length > sound.length ? [] : (bySound.get(sound.slice(place, place + length)) ?? []),
        ),
      );
      return ranked(search(forward, steps, WRITING), (writingBias ??= writersHabits(alignments))).map(
        ({ output, share }) => ({ spelling: output, share }),
      );
    },
  };
}

export const alignmentsOf = oncePerLanguage(
  ({ alphabet, allForms, alignments }) => alignments?.() ?? alignSpellings(alphabet, allForms),
);

/** Learned when it is first needed. */
export const spellerOf = oncePerLanguage((lexicon) => makeSpeller(lexicon.alphabet, alignmentsOf(lexicon)));
