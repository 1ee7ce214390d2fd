import type { SequenceCut, WordList } from '../../../shared/project/language';
import { cuttingOf, type Segments } from './cutting';
import { noHabits, signHabits, vowelMarksOf } from './habits';
import { joinPieces, piecesOf } from './ipa/cut';
import { lettersIn, segmentName } from './ipa/normalize';
import type { SymbolTable } from './notations/tables';
import { translateKeepingUnknown } from './notations/translate';
import { packer, symbolsOfEntry } from './packing';
import { settleSequences } from './sequences';
import { tallySequences } from './tallies';
import type { Entries, Habits } from './types';

/** What the chart and the user say about the segments of a lexicon. */
export interface Setting {
  ownSymbols: SymbolTable;
  /** The segments that the user has named, in normalized IPA. */
  declared: readonly string[];
  choices: ReadonlyMap<string, SequenceCut>;
  /** Says what counts as a segment, from the lexicon's words in normalized IPA. */
  segmentsFor: (words: readonly string[]) => Segments;
}

/** Cuts a user's lexicon into segments, and gives the habits by which any other word is cut in the same way. */
export function readEntries(
  { transcriptions, notation, spellings, frequencies }: Omit<WordList, 'name'>,
  { ownSymbols, declared, choices, segmentsFor }: Setting,
): { entries: Entries; habits: Habits } {
  const signs = notation === 'ipa' ? signHabits(transcriptions, declared) : {};
  const conventions = { ...signs, ownSymbols, hasEjectives: signs.hasEjectives ?? false };
  const words = transcriptions.map((text) => translateKeepingUnknown(text, notation, conventions));
  const segments = segmentsFor(words);
  const { symbols, pack } = packer();
  const tokens = new Map<string, string[]>();
  // Here each symbol is a segment, which leaves nothing to settle.
  if (notation === 'arpabet' || notation === 'disc' || notation === 'klattese') {
    const cutting = { ...cuttingOf(segments, noHabits), longest: 1 };
    const sounds = words.map((ipa) => pack(joinPieces(piecesOf(ipa, cutting, true, tokens), cutting)));
    return { entries: { symbols, sounds, spellings, frequencies }, habits: noHabits };
  }

  const vowelMarks = vowelMarksOf(words, declared);
  const isSpaced = words.filter((ipa) => ipa.includes(' ')).length > words.length / 2;
  const [unsettled, pieces] = [cuttingOf(segments, { vowelMarks }), packer()];
  const sounds = words.map((ipa) => pieces.pack(piecesOf(ipa, unsettled, isSpaced || ipa.includes(' '), tokens)));
  const written = { symbols: pieces.symbols, sounds };

  const groups = written.symbols.map(segmentName).filter(segments.isSegment);
  const longest = Math.max(segments.longest, ...groups.map((name) => lettersIn(name).length));
  const isDeclared = (name: string): boolean => declared.includes(name);
  const sequences = settleSequences(tallySequences(written, longest), segments, {
    isSpaced,
    words,
    spellings,
    isDeclared,
    choices,
  });

  const habits = { ...signs, vowelMarks, sequences };
  const cutting = cuttingOf({ ...segments, longest }, habits);
  const cut = sounds.map((_, entry) => pack(joinPieces(symbolsOfEntry(written, entry), cutting)));
  return { entries: { symbols, sounds: cut, spellings, frequencies }, habits };
}
