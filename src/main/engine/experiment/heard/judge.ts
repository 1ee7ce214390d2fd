import { greatest } from 'd3-array';
import type { Judged } from '../../../../shared/project/heard';
import { ownPronunciations } from '../../phonology/dictionary';
import { tidy } from '../../phonology/notations/translate';
import { isUnknown, readAs } from '../../phonology/read-word';
import { PLAUSIBLE, spellingTestOf } from '../../phonology/spelling/could-spell';
import type { Lexicon, Segment, Word } from '../../phonology/types';
import { soundKey } from '../../phonology/word';
import { ipaOfSegments } from '../../phonology/write-word';
import { differences, inWords, kindOf } from './differences';

/** A longer text is a remark, such as "sorry, I did not hear that one", and no attempt at the word. */
const MAX_LETTERS_PER_SEGMENT = 5;

/** Marks a text as IPA: "[pet]", or a letter such as ɪ that no spelling has. The ö of "fröken" could be either. */
const SURELY_IPA = /^[/[]|[\u0250-\u02ff]/;

type Judgment = Pick<Judged, 'verdict' | 'ipa' | 'differences'>;

export const without = (verdict: 'other' | 'unjudged', reason: string): Judgment => ({
  verdict,
  ipa: '',
  differences: reason,
});

function judgmentOf({ alphabet }: Lexicon, played: readonly Segment[], heard: readonly Segment[]): Judgment {
  const found = differences(alphabet, played, heard);
  // A text that keeps none of the item's sounds, such as "idk" for [flʌɡ], is no mishearing of one kind.
  const keepsNone = found.filter((one) => one.played !== undefined).length === played.length;
  return {
    verdict: found.length === 0 ? 'right' : keepsNone ? 'other' : kindOf(alphabet, found[0]),
    ipa: ipaOfSegments(alphabet, heard),
    differences: found.map((one) => inWords(alphabet, one)).join(', '),
  };
}

function asIpa(lexicon: Lexicon, typed: string): readonly Segment[] | undefined {
  const read = readAs(lexicon, tidy(typed), 'ipa');
  return isUnknown(read) || read.segments.length === 0 ? undefined : read.segments;
}

const bare = (text: string): string => text.toLowerCase().replace(/[\s\p{P}]/gu, '');

/**
 * Whether some plausible reading of a typed text has the item's segments and, if none has, what was heard instead.
 * Plain letters are a spelling, so "pet" is IPA for [pet] only between slashes or brackets.
 */
export function judgeTyped(lexicon: Lexicon, item: Word, typed: string): Judgment {
  const { alphabet, hasSpellings } = lexicon;
  const played = item.segments;
  if (!bare(typed)) return without('other', 'nothing typed');
  if (bare(typed) === bare(item.spelling ?? '')) return judgmentOf(lexicon, played, played);
  if (bare(typed).length > MAX_LETTERS_PER_SEGMENT * (played.length + 1)) return without('other', 'too long');

  const sounds = soundKey(played);
  const letters = hasSpellings && !/^[/[]/.test(typed) ? spellingTestOf(lexicon).lettersIn(typed) : undefined;
  const transcribed = !letters || /[^ -~’]/.test(typed) ? asIpa(lexicon, typed) : undefined;
  if (transcribed && soundKey(transcribed) === sounds) return judgmentOf(lexicon, played, played);
  if (!hasSpellings && !SURELY_IPA.test(typed)) return without('unjudged', 'the lexicon has no spellings');
  if (!letters) return transcribed ? judgmentOf(lexicon, played, transcribed) : without('other', 'unreadable');
  if (played.some((segment) => segment >= alphabet.size)) return without('unjudged', 'the item has a foreign sound');

  const test = spellingTestOf(lexicon);
  const isRealWord = ownPronunciations(lexicon, typed).some(({ segments }) => soundKey(segments) === sounds);
  if (isRealWord || test.couldSpell(letters, sounds)) return judgmentOf(lexicon, played, played);
  // The listener gets the benefit of the doubt: a reading with one difference fewer wins even if it is far less likely.
  const readings = test
    .otherReadings(letters, sounds)
    .filter(({ probability }, _, [best]) => probability >= PLAUSIBLE ** 2 * best.probability)
    .map(({ output, probability }) => ({ probability, heard: output.split('').map((one) => one.charCodeAt(0)) }));
  const nearest = greatest(
    readings,
    ({ probability, heard }) => probability * PLAUSIBLE ** differences(alphabet, played, heard).length,
  );
  return nearest ? judgmentOf(lexicon, played, nearest.heard) : without('other', 'unreadable');
}
