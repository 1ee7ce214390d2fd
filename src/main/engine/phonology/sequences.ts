import { greatest, mode, sum } from 'd3-array';
import type { SequenceCut } from '../../../shared/project/language';
import { shareOf } from '../collections';
import type { Segments } from './cutting';
import { spellingKey } from './dictionary';
import { USUAL_DIPHTHONG } from './ipa/cut';
import { NONSYLLABIC, TIE } from './ipa/diacritics';
import { VOWEL_LETTERS } from './ipa/letters';
import { lettersIn } from './ipa/normalize';
import type { Tally } from './tallies';
import type { Sequence } from './types';

/** What a lexicon's words and chart say about its sequences, beyond their counts. */
export interface Evidence {
  /** Whether most words have spaces between their segments. */
  isSpaced: boolean;
  /** The words in normalized IPA. */
  words: readonly string[];
  spellings?: readonly string[];
  /** Whether the user has said that these letters are a segment, in a chart, a definition or a table of symbols. */
  isDeclared(name: string): boolean;
  choices: ReadonlyMap<string, SequenceCut>;
}

const initialOf = (spelling: string): number => spellingKey(spelling).charCodeAt(0);

/**
 * Whether t͡ʂ and tʂ are different sounds, and the tie is not just forgotten at times. Spelling shows it: Polish "trzy"
 * [tʂ] starts with t, like other words in [t], and "czy" [t͡ʂ] does not.
 */
function tieContrasts(name: string, { words, spellings }: Evidence): boolean {
  if (!spellings) return false;
  const [tied, untied, others]: string[][] = [[], [], []];
  const tiedName = lettersIn(name).join(TIE);
  words.forEach((word, entry) => {
    if (word.lastIndexOf(name[0], 1) < 0 || !spellings[entry]) return;
    const start = word.replace(/[ ˈˌ]/g, '');
    if (start[0] === name[0])
      (start.startsWith(tiedName) ? tied : start.startsWith(name) ? untied : others).push(spellings[entry]);
  });
  const letter = others.length > 0 && mode(others.map(initialOf));
  const shareWithLetter = (some: string[]): number => shareOf(some, (spelling) => initialOf(spelling) === letter);
  return Math.min(tied.length, untied.length) > 1 && shareWithLetter(untied) > 0.8 && shareWithLetter(tied) < 0.2;
}

/** Where this share of the entries tie a likely affricate, the others have only left the tie out. */
const MIN_TIED_SHARE = 0.2;

const TWO_VOWELS = new RegExp(`^(?:[${VOWEL_LETTERS}][\\p{M}ːˑ]*){2}`, 'u');

function wholeCount({ tied, grouped, plain, marked, spaced }: Tally): number {
  return tied + grouped + plain + marked + spaced;
}

/** How often two vowels are shown to be one syllable: tied, grouped, or with the second marked as a glide. */
function asDiphthong({ tied, grouped, writings }: Tally): number {
  return tied + grouped + sum(writings, ([writing, count]) => (writing.endsWith(NONSYLLABIC) ? count : 0));
}

/** Decides once, for the whole lexicon, whether each sequence is one segment, two, or whichever a word writes. */
export function settleSequences(
  tallies: Map<string, Tally>,
  segments: Segments,
  evidence: Evidence,
): Map<string, Sequence> {
  // WikiPron puts a space between any two letters, so there "e ɪ" is no sign of two syllables.
  const showsDiphthongs =
    sum(tallies, ([name, tally]) => (TWO_VOWELS.test(name) ? asDiphthong(tally) : 0)) >
    sum(tallies, ([name, tally]) => (USUAL_DIPHTHONG.test(name) ? wholeCount(tally) - asDiphthong(tally) : 0));

  const settle = (name: string, tally: Tally): Sequence => {
    const { tied, grouped, plain, marked, spaced, writings } = tally;
    const isUsuallyOne = segments.isUsuallyOne(name);
    const together = tied + grouped + marked + (isUsuallyOne ? plain : 0);
    const apart = wholeCount(tally) - together;
    // Sorted, so that the order of the rows cannot decide between two equally common writings.
    const commonest = greatest([...writings.keys()].sort(), (writing) => writings.get(writing));
    const parts = commonest?.split(' ') ?? lettersIn(name);
    const isMarked = commonest?.endsWith(NONSYLLABIC) ?? false;
    const isDeclared = evidence.isDeclared(name);
    const canBeOne = segments.isSegment(name);
    const isContrast = canBeOne && tied > 0 && spaced + plain > 0 && tieContrasts(name, evidence);

    const found = (): SequenceCut => {
      if (!canBeOne) return 'two';
      if (USUAL_DIPHTHONG.test(name) && !isMarked && !showsDiphthongs) return 'one';
      if (isDeclared || isContrast) return 'written';
      if (USUAL_DIPHTHONG.test(name) && isMarked) return together >= apart ? 'one' : 'two';
      // Someone who writes both "tʃ" and "t ʃ" has cut the words on purpose.
      if (evidence.isSpaced && grouped > 0 && spaced > 0) return 'written';
      if (isUsuallyOne && tied > 1 && tied >= MIN_TIED_SHARE * wholeCount(tally)) return 'one';
      return together >= apart ? 'one' : 'two';
    };
    const isPlainOne = !isContrast && (together >= apart || (isDeclared && !evidence.isSpaced));
    const cut = (canBeOne && evidence.choices.get(name)) || found();
    return { cut, found: found(), canBeOne, isPlainOne, isMarked, parts, together, apart };
  };
  return new Map([...tallies].map(([name, tally]) => [name, settle(name, tally)]));
}
