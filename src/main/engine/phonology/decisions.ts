import { sort } from 'd3-array';
import type { SequenceDecision } from '../../../shared/api/lexicon';
import { formatCount, someOf } from '../../../shared/format';
import { USUAL_DIPHTHONG } from './ipa/cut';
import type { Alphabet } from './types';

/**
 * The sequences, such as ts, that could be one segment or two. Those that the lexicon ever treats as one come first,
 * and the commoner before the rarer.
 */
export function decisionsOf({ habits }: Alphabet): SequenceDecision[] {
  const decisions = [...(habits.sequences ?? [])]
    .filter(([, { canBeOne }]) => canBeOne)
    .map(([name, { cut, found, parts, together, apart }]) => ({
      letters: name.normalize('NFC'),
      parts: parts.join(' ').normalize('NFC'),
      cut,
      together,
      apart,
      isNotable: together > 0 || cut !== 'two' || found !== 'two' || USUAL_DIPHTHONG.test(name),
    }));
  return sort(
    decisions,
    ({ isNotable }) => !isNotable,
    ({ together, apart }) => -together - apart,
    ({ letters }) => letters,
  );
}

/** Notes for the user on how the lexicon was reinterpreted, such as "Blafe read t s as ts (12×)". */
export function habitNotes(alphabet: Alphabet): string[] {
  const { accentMark, hasStressDigits, sequences } = alphabet.habits;
  const recut = decisionsOf(alphabet).flatMap(({ letters, parts, cut, together, apart }) => {
    if (cut === 'one' && apart > 0) return `${parts} as ${letters} (${formatCount(apart)}×)`;
    return cut === 'two' && together > 0 ? `${letters} as ${parts} (${formatCount(together)}×)` : [];
  });
  const needTies = [...(sequences ?? [])].filter(([, { cut, isPlainOne }]) => cut === 'written' && !isPlainOne);
  return [
    recut.length > 0 && `So that every word is cut alike, Blafe read ${someOf(recut, 10)}.`,
    needTies.length > 0 &&
      `Type ${someOf(needTies.map(([name]) => name.normalize('NFC')))} with a tie bar where you mean one segment.`,
    accentMark !== undefined &&
      'The raised digits were read as word accents, which, like stress, are no part of a segment.',
    hasStressDigits && 'The digits were read as stress.',
  ].filter((note) => typeof note === 'string');
}
