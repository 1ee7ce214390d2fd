import type { LexiconColumns } from '../../../../shared/api/lexicon';
import { InputError } from '../../../../shared/errors';
import { counted, formatCount, listed, quoted, someOf } from '../../../../shared/format';
import type { WordList } from '../../../../shared/project/language';
import { shareOf, spacedSample } from '../../../engine/collections';
import { ipaValues } from '../../../engine/phonology/ipa/chart';
import { normalizeIpa, segmentName } from '../../../engine/phonology/ipa/normalize';
import { MAX_WORD_LENGTH, tidy } from '../../../engine/phonology/notations/translate';
import { MAX_ENTRIES } from '../../heap';
import { placeOf } from '../table';
import { columnNamed } from '../vocabulary';
import { englishTranscriptions, isEnglishSpelling } from './english-words';
import { readFrequencies } from './frequencies';
import type { LexiconTable } from './layout';

/** A lexicon whose notation is still to be found, with the row of each entry. */
export interface RawList {
  list: Omit<WordList, 'notation'>;
  rows: number[];
  notes: string[];
  /** Whether its transcriptions are the English dictionary's. */
  isLookedUp: boolean;
}

/** CorpusTools and IPhOD put a dot between segments, where IPA puts one between syllables. */
function dotsPartSegments(texts: readonly string[]): boolean {
  const sample = spacedSample(texts, 300);
  if (shareOf(sample, (text) => text.includes('.') && !text.includes(' ')) < 0.5) return false;
  const isSegment = (part: string): boolean =>
    /^([A-Z]+\d?|.)$/.test(part) || ipaValues(segmentName(normalizeIpa(part).replace(/^[ˈˌ]/, ''))) !== undefined;
  return shareOf(sample.join('.').split('.'), isSegment) > 0.9;
}

/** Dictionaries give variants as "kat, kʰat", "kat ~ kʰat" or "/kat/ /kʰat/". */
const BETWEEN_VARIANTS = /[,;] ?| [~/] |(?<=\/) (?=\/)/;

/** A row that repeats the header, as where two lists were pasted together, is no word. */
function withoutRepeatedHeader(table: LexiconTable): LexiconTable {
  const isWord = table.rows.map((row) => row.some((cell, column) => cell !== table.header[column]));
  if (!isWord.includes(false)) return table;
  const isKept = (_: unknown, row: number): boolean => isWord[row];
  return { ...table, rows: table.rows.filter(isKept), rowNumbers: table.rowNumbers.filter(isKept) };
}

/** As in READ(1). */
const VARIANT_NUMBER = /\(\d+\)$/;

/** An aligner's labels for noise and silence, which in a list of spaced segments are no words. */
function noisesIn(texts: readonly string[]): Set<number> {
  const isSpaced = shareOf(spacedSample(texts, 300), (text) => text.includes(' ')) > 0.5;
  return new Set(isSpaced ? [...texts.keys()].filter((row) => /^(spn|sil|nsn|sp)$/i.test(texts[row])) : []);
}

/** `isTranscribed` says that the user has named a notation, so that the words are not spellings whatever they look like. */
export function wordListOf(whole: LexiconTable, columns: LexiconColumns, isTranscribed: boolean): RawList {
  const table = withoutRepeatedHeader(whole);
  const { file, header, rowNumbers } = table;
  const column = (index: number | null): string[] | undefined =>
    index === null || index < 0 ? undefined : table.rows.map((row) => row[index] ?? '');
  if (table.rows.length > MAX_ENTRIES) {
    throw new InputError(`A lexicon can have up to ${formatCount(MAX_ENTRIES)} entries. Leave out the rarest.`, {
      file,
    });
  }
  let spellings = column(columns.spelling)?.map((spelling) => spelling.replace(VARIANT_NUMBER, ''));
  let texts = column(columns.transcription)?.map(tidy);
  const isUnnamed =
    columns.transcription === null || columnNamed([header[columns.transcription] ?? ''], 'transcription') < 0;
  const isLookedUp = !texts || (!spellings && isUnnamed && !isTranscribed && isEnglishSpelling(texts));
  if (isLookedUp) spellings ??= texts;
  if (isLookedUp) texts = englishTranscriptions(spellings ?? []);
  if (!texts?.some(Boolean)) {
    throw new InputError(
      'There are no transcriptions. Give one word per row, in a column headed “IPA” or “transcription”.',
      { file },
    );
  }
  if (dotsPartSegments(texts)) texts = texts.map((text) => tidy(text.replaceAll('.', ' ')));

  const noises = noisesIn(texts);
  const sources: number[] = [];
  const transcriptions: string[] = [];
  texts.forEach((text, row) => {
    if (noises.has(row)) return;
    if (text.length > MAX_WORD_LENGTH) {
      throw new InputError(
        `The transcription has over ${MAX_WORD_LENGTH} characters. Put each word on a row of its own.`,
        placeOf(table, row),
      );
    }
    for (const variant of BETWEEN_VARIANTS.test(text)
      ? table.rows[row][columns.transcription!].split(BETWEEN_VARIANTS).map(tidy)
      : [text]) {
      if (variant !== '') sources[transcriptions.push(variant) - 1] = row;
    }
  });

  const frequencies = columns.frequency === null ? undefined : readFrequencies(table, columns.frequency);
  const lemmas = column(columnNamed(header, 'lemma'));
  const isInflected = (row: number): boolean => !!lemmas?.[row] && lemmas[row] !== (spellings ?? texts)[row];
  const isSecondary = (entry: number): boolean =>
    sources[entry - 1] === sources[entry] ||
    VARIANT_NUMBER.test(table.rows[sources[entry]][columns.spelling ?? -1] ?? '');
  const list = {
    name: table.variety && table.varieties ? `${file} (${table.variety})` : file,
    transcriptions,
    spellings: spellings && sources.map((row) => spellings[row]),
    frequencies: frequencies && sources.map((row, entry) => (sources[entry - 1] === row ? 0 : frequencies[row])),
    inflected: lemmas && [...sources.keys()].filter((entry) => isInflected(sources[entry])),
    secondary: spellings && [...sources.keys()].filter(isSecondary),
  };

  const empty = rowNumbers.filter((_, row) => texts[row] === '');
  const { otherSheets = [] } = table;
  const notes = [
    ...(table.notes ?? []),
    noises.size > 0 && `Left out ${counted(noises.size, 'label')} for noise or silence.`,
    isLookedUp && 'The file has no transcriptions, so its words were looked up in the English dictionary.',
    empty.length > 0 &&
      `Left out ${counted(empty.length, 'row')} with no transcription (${empty.length > 1 ? 'rows' : 'row'} ${someOf(empty.map(String))}).`,
    table.titles.length > 0 && `Passed over the lines above the words: ${someOf(table.titles.map(quoted), 2)}.`,
    otherSheets.length > 0 && `Read the sheet “${table.sheet}”, not ${listed(otherSheets.map(quoted), 'or')}.`,
  ];
  return {
    list,
    rows: sources.map((row) => rowNumbers[row]),
    notes: notes.filter((note) => note !== false),
    isLookedUp,
  };
}
