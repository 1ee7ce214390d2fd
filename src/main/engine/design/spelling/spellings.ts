import { group } from 'd3-array';
import type { Spelling } from '../../../../shared/api/design';
import type { Description } from '../../../../shared/design/description';
import { InputError } from '../../../../shared/errors';
import { cached, oncePer } from '../../memoize';
import { pronounce } from '../../phonology/spelling/pronounce';
import { plainSpelling, readBack, type Reading, spell, type Spelling as Learned } from '../../phonology/spelling/spell';
import type { Lexicon, Word } from '../../phonology/types';
import { soundKey } from '../../phonology/word';
import { toIpa } from '../../phonology/write-word';
import type { Candidate } from '../candidate';
import { naturalness } from '../screening/natural';
import { banOn, describeReason, objectionToSpelling } from '../screening/screen';

const ALTERNATIVES = 6;
const QUICK_ALTERNATIVES = 2;
/** The share of writers who must choose a spelling for it not to look contrived. */
const NATURAL = 0.03;
/** The share of readers who must say it as intended. */
const CLEAR = 0.6;

/** What may be asked of an item's spelling, the strictest first. */
export const spellingStandards: ((spelling: Spelling) => boolean)[] = [
  ({ readsBack, isNatural }) => readsBack && isNatural,
  ({ readsBack }) => readsBack,
  () => true,
];

/** Whether spellings agree from their first vowel letter on, as the words of one rhyme should. */
export function rhymeOnPaper(texts: readonly string[]): boolean {
  return new Set(texts.map((text) => /[aeiouy].*/.exec(text.normalize('NFD'))?.[0])).size === 1;
}

function described(lexicon: Lexicon, learned: Learned, isUsual: boolean): Spelling {
  const { spelling: text, readsBack, naturalness, clarity, rival } = learned;
  return {
    text,
    readsBack,
    isNatural: isUsual && naturalness >= NATURAL && (clarity >= CLEAR || !readsBack),
    otherReading: rival ? toIpa(lexicon, rival) : '',
  };
}

/** Reads a spelling back, with an acute accent if it needs one: Spanish "sanil" is [saˈnil], so [ˈsanil] is "sánil". */
function withStressShown(lexicon: Lexicon, word: Word, text: string): Reading {
  const plain = readBack(lexicon, word, text);
  for (let end = 1; plain.movesStress && end <= text.length; end++) {
    const accented = readBack(lexicon, word, `${text.slice(0, end)}\u0301${text.slice(end)}`.normalize('NFC'));
    if (accented.readsBack && !accented.movesStress) return accented;
  }
  return plain;
}

const readings = oncePer((_: Lexicon) => oncePer((_: Candidate) => new Map<string, Reading>()));
const written = oncePer((_: Lexicon) => oncePer((_: Candidate) => new Map<number, Learned[]>()));

/** The ways to write a word, each made only when it is asked for: the user's own, those from its parts, then any. */
function* allSpellings(
  lexicon: Lexicon,
  candidate: Candidate,
  description: Description,
  isThorough: boolean,
): Generator<Spelling> {
  const { word, spelling, syllables } = candidate;
  if (spelling) yield { text: spelling, readsBack: true, isNatural: true, otherReading: '' };
  const { drafts, flaw } = naturalness(lexicon, description)(candidate);
  for (const { text, share } of drafts) {
    const reading = cached(readings(lexicon)(candidate), text, () => withStressShown(lexicon, word, text));
    yield described(lexicon, { ...reading, naturalness: share }, !flaw && !reading.movesStress);
  }
  if (drafts.length > 0 && !isThorough) return;
  const cluster = syllables[0].onset.length > 1 ? (drafts.at(0)?.onset ?? '') : '';
  // A cluster is spelled one way throughout a set: beside "snupl" there is no "gruppl" or "gruple".
  const isPadded = (text: string): boolean =>
    syllables[syllables.length - 1].coda.length > 1 && /([^aeiouy])(\1[lmnr]|[lmnr]e)$/u.test(text);
  const count = isThorough ? ALTERNATIVES : QUICK_ALTERNATIVES;
  const others = cached(written(lexicon)(candidate), count, () => spell(lexicon, word, count)).filter(
    (other) => other.spelling.startsWith(cluster) && !isPadded(other.spelling),
  );
  for (const other of others) yield described(lexicon, other, drafts.length > 0 || !flaw);
  // With nothing to learn a spelling from, an item is written in IPA.
  if (!spelling && drafts.length + others.length === 0)
    yield { text: plainSpelling(lexicon, word), readsBack: !lexicon.hasSpellings, isNatural: !flaw, otherReading: '' };
}

const rankOf = (spelling: Spelling): number => spellingStandards.findIndex((meets) => meets(spelling));

/** The ways to write a word that pass screening, the best first. */
export function spellingsOf(lexicon: Lexicon, candidate: Candidate, description: Description): Spelling[] {
  const different = group(allSpellings(lexicon, candidate, description, true), ({ text }) => text);
  return Array.from(different.values(), ([first]) => first)
    .filter(({ text }) => !objectionToSpelling(lexicon, text, description.screen))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

/** What to offer the user: the natural spellings, and the best two in any case. */
export function alternativesFor(lexicon: Lexicon, candidate: Candidate, description: Description): Spelling[] {
  return spellingsOf(lexicon, candidate, description)
    .filter(({ isNatural }, rank) => isNatural || rank < 2)
    .slice(0, ALTERNATIVES);
}

/** The best spelling that is quick to find. A word that has no good one among those can give way to another. */
export function bestSpelling(lexicon: Lexicon, candidate: Candidate, description: Description): Spelling | undefined {
  const { vetted } = candidate;
  if (vetted === null || (vetted && !banOn(lexicon, vetted.text, description.screen))) return vetted ?? undefined;
  let best: Spelling | undefined;
  for (const spelling of allSpellings(lexicon, candidate, description, Boolean(description.candidates))) {
    if (objectionToSpelling(lexicon, spelling.text, description.screen)) continue;
    if (!best || rankOf(spelling) < rankOf(best)) best = spelling;
    if (rankOf(best) === 0) break;
  }
  return best;
}

/** Whether a word has a spelling of the strictest standard. */
export function isWellSpelled(lexicon: Lexicon, candidate: Candidate, description: Description): boolean {
  const spelling = bestSpelling(lexicon, candidate, description);
  return spelling !== undefined && spellingStandards[0](spelling);
}

/** A spelling of the user's choice, with how it would be read. */
export function checkedSpelling(
  lexicon: Lexicon,
  candidate: Candidate,
  text: string,
  description: Description,
): Spelling {
  const objection = objectionToSpelling(lexicon, text, description.screen);
  if (objection)
    throw new InputError(
      `“${text}” is ${describeReason(objection)}. Choose another spelling, or turn that screening off.`,
    );
  const known = spellingsOf(lexicon, candidate, description).find((spelling) => spelling.text === text);
  if (known) return known;
  const reading = lexicon.hasSpellings ? pronounce(lexicon, text) : undefined;
  const isMisread = reading !== undefined && soundKey(reading.segments) !== candidate.key;
  return { text, readsBack: !isMisread, isNatural: true, otherReading: isMisread ? toIpa(lexicon, reading) : '' };
}
