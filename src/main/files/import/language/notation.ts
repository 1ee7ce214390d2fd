import { InputError } from '../../../../shared/errors';
import { someNames } from '../../../../shared/format';
import type { PhoneticNotation } from '../../../../shared/notations';
import type { LanguageSection } from '../../../../shared/project/language';
import { shareOf, spacedSample } from '../../../engine/collections';
import { recognizeLexicon } from '../../../engine/phonology/notations/recognize-lexicon';
import { lexique, type SymbolTable, toneNumbers } from '../../../engine/phonology/notations/tables';
import { profiles } from '../../profiles';
import { IPA_ONLY } from '../header';
import { columnNamed, notationNamed } from '../vocabulary';
import type { Source } from './draft';

const SAMPLE_SIZE = 1000;

/** Looks like ordinary writing: "Haus" or "ice cream", and not "h a u s" or "haUs". */
const WORDS = /^(?!(\S\p{M}* )+\S\p{M}*$)\p{L}([\p{Ll}\p{Lo}\p{Lm}\p{M}'’-]|(?<=\S{3}) (?=\S{2})|(?<=[ -])\p{Lu})*$/u;
/**
 * Letters such as c, y, sh and ä. They are valid IPA, but in a list with no ʃ, ə or the like they point to spelling.
 */
const SIGN_OF_SPELLING =
  /[cqxyß\p{Lu}]|[^\p{sc=Latin}\P{L}]|[gpstz]h|ng|[^aeiou][\u0303\u030c]|[\u0308\u030a\u0328\u0307]/u;
const STRAY_SHARE = 0.05;

/** IPA with tones typed as plain digits, as in ma55. Digits for stress stop at 2. */
function hasToneNumbers(sample: readonly string[]): boolean {
  const having = (pattern: RegExp): number => shareOf(sample, (text) => pattern.test(text));
  return having(/[1-9]/) > 0.8 && having(IPA_ONLY) > 0.2 && having(/3/) > 0;
}

/** The table of symbols that a file calls for without giving one. */
export function impliedSymbols(
  { table, columns }: Source,
  texts: readonly string[],
  hasChart: boolean,
): SymbolTable | undefined {
  const isLexique =
    /^(\d+_)?phon$/i.test(table.header[columns.transcription ?? -1] ?? '') &&
    table.header.some((name) => /^(\d+_)?ortho$/i.test(name)) &&
    texts.some((text) => /[§°@R]/.test(text));
  if (isLexique) return lexique;
  return !hasChart && hasToneNumbers(spacedSample(texts, SAMPLE_SIZE)) ? toneNumbers : undefined;
}

/**
 * The notation that a heading names or the words show. Most spelling is valid IPA too, and would give wrong scores
 * without any error, so words that nothing marks as transcriptions are asked about or at least remarked on.
 */
export function findNotation(
  { table, columns }: Source,
  texts: readonly string[],
  section: LanguageSection,
): { notation: PhoneticNotation; note?: string } {
  const { file } = table;
  const heading = table.header[columns.transcription ?? -1] ?? '';
  const named = notationNamed(heading);
  // A heading such as "DISC" is trusted. People head any transcription "IPA", so that is checked against the words.
  if (named && named !== 'ipa' && named !== 'spelling') return { notation: named };
  const isTranscribed =
    table.phoneticColumns?.[columns.transcription ?? -1] ?? columnNamed([heading], 'transcription') === 0;
  const sample = spacedSample(texts, SAMPLE_SIZE);
  const mayBeSpelled =
    !isTranscribed &&
    !section.chart &&
    section.symbols.length === 0 &&
    shareOf(sample, (text) => !WORDS.test(text)) < 0.2;
  const isPlain = mayBeSpelled && shareOf(sample, (text) => IPA_ONLY.test(text)) < STRAY_SHARE;
  const spelled = isPlain ? sample.filter((text) => SIGN_OF_SPELLING.test(text.normalize('NFD'))) : [];
  const remedy = 'give a table of its letters and their sounds (--symbols), or a column of transcriptions';
  if (spelled.length > STRAY_SHARE * sample.length && spelled.length > 1) {
    throw new InputError(
      `The words look like ordinary spelling, not IPA: ${someNames(spelled, 3)}. If they are, ${remedy}. ` +
        'If they are transcriptions, choose their notation (--lexicon-notation ipa).',
      { file },
    );
  }
  const notation = recognizeLexicon(section, file, texts, profiles());
  const isHeadword = table.phoneticColumns !== undefined || columnNamed([heading], 'spelling') === 0;
  const isInDoubt = notation === 'ipa' && (isPlain || (mayBeSpelled && isHeadword));
  const note = `The words of ${file} were read as IPA, letter by letter. If they are in ordinary spelling, ${remedy}.`;
  return { notation, note: isInDoubt ? note : undefined };
}
