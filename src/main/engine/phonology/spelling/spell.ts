import { sum } from 'd3-array';
import { heardKey } from '../norms';
import { lacksStress, withInferredStress } from '../read-word';
import type { Lexicon, Word } from '../types';
import { soundKey } from '../word';
import { toIpa } from '../write-word';
import { type Pronunciation, pronunciations } from './pronounce';
import { spellerOf } from './speller';

export interface Spelling {
  spelling: string;
  /** Its likeliest reading is the intended word. */
  readsBack: boolean;
  /** The share of writers who would choose it, from 0 to 1. */
  naturalness: number;
  /** The share of readers who would get the word right. */
  clarity: number;
  /** Another reading that many readers would choose, which makes the spelling ambiguous. */
  rival?: Word;
}

export interface Reading extends Omit<Spelling, 'naturalness'> {
  /** In a language that writes its stress, whether it shows that on another syllable. */
  movesStress?: true;
}

/** A reading with this share of the probability is a rival. */
const RIVAL_SHARE = 0.2;

/** A rarer spelling is a freak, however well it reads back. */
const MIN_NATURALNESS = 1e-6;

/** A spelling that misleads most readers comes after every one that does not. */
const MISREADING_WEIGHT = 1e-12;

/** Reads a spelling back. Readers who differ only in a weak vowel agree. */
export function readBack(lexicon: Lexicon, word: Word, spelling: string): Reading {
  const readings = pronunciations(lexicon, spelling);
  const isIntended = ({ word: { segments } }: Pronunciation): boolean =>
    heardKey(lexicon, { segments, stress: word.stress }) === heardKey(lexicon, word);
  const readsBack = readings.length > 0 && soundKey(readings[0].word.segments) === soundKey(word.segments);
  const clarity = readsBack ? sum(readings.filter(isIntended), ({ share }) => share) : MISREADING_WEIGHT;
  const other = readings.find((reading) => !isIntended(reading));
  const shown = readsBack ? readings[0].word.stress.indexOf(1) : -1;
  const moved = shown >= 0 && word.stress.includes(1) && word.stress[shown] !== 1 && { movesStress: true as const };
  if (!other || (readsBack && other.share < RIVAL_SHARE)) return { spelling, readsBack, clarity, ...moved };
  const rival = lacksStress(other.word) ? withInferredStress(lexicon, other.word) : other.word;
  return { spelling, readsBack, rival, clarity, ...moved };
}

/**
 * Up to `count` spellings of a word, the best first: those that read back come before those that do not, and the more
 * natural and clear before the less. It is empty for a lexicon without spellings, or a segment that no real word has.
 */
export function spell(lexicon: Lexicon, word: Word, count = 5): Spelling[] {
  if (!lexicon.hasSpellings) return [];
  const found: { spelling: Spelling; merit: number }[] = [];
  for (const candidate of spellerOf(lexicon).write(word.segments)) {
    if (found.filter(({ merit }) => merit >= candidate.share).length >= count) break;
    if (candidate.share < MIN_NATURALNESS) break;
    const spelling = { ...readBack(lexicon, word, candidate.spelling), naturalness: candidate.share };
    found.push({ spelling, merit: candidate.share * spelling.clarity ** 3 });
  }
  return found
    .sort((a, b) => b.merit - a.merit)
    .slice(0, count)
    .map(({ spelling }) => spelling);
}

/** What stands in for a spelling where `spell` has none: the IPA, without stress marks. */
export function plainSpelling(lexicon: Lexicon, { segments }: Word): string {
  return toIpa(lexicon, { segments, stress: [] });
}
