import { group } from 'd3-array';
import { shareOf } from '../../../../engine/collections';
import { isMissing } from '../../numbers';
import * as words from '../../vocabulary';
import { byValue, type Field, type Rows, wordingOf } from '../fields';
import type { Export } from '../platform';
import { narrow } from '../propose/rules';
import { CLEAR_LEAD, MAX_POINTS, MINOR, most } from '../thresholds';
import { isResponse, truthOf } from './two-answers';

export type Verdict = (row: number) => boolean | undefined;

export const namesWordness = (text: string): boolean | undefined =>
  words.saysNonword(text) ? false : words.saysWord(text) || undefined;
const labelsOf = ({ values }: Field): string[] =>
  values.length > MAX_POINTS + 1 ? [] : values.filter((text) => !isMissing(text));
export const isOfTruth = (field: Field): boolean => most(labelsOf(field), (text) => truthOf(text) !== undefined);

/** 1 is right under “correct” and wrong under “error”. The cell “error” is wrong under both. */
export function correctIn(field: Field): Verdict {
  const isReversed = (text: string): boolean => words.namesError(wordingOf(field)) && !words.namesAccuracy(text);
  return byValue(field, (text) => (truthOf(text) === undefined ? undefined : truthOf(text) !== isReversed(text)));
}

/** The labels of real words. Beside “pseudoword”, labels such as “noun” and “verb” are words, but “filler” can be either. */
export function wordLabelsOf(field: Field): string[] {
  const labels = labelsOf(field);
  const heading = wordingOf(field);
  if (labels.some(words.saysNonword)) {
    const named = labels.filter(namesWordness);
    const others = labels.filter((text) => !words.saysNonword(text) && !words.saysPractice(text));
    return named.length > 0 || others.some(words.saysFiller) ? named : others;
  }
  if (labels.length === 2 && words.namesLexicality(heading) && labels.some(words.saysWord))
    return labels.filter(words.saysWord);
  const isTrueOfWords = !words.saysNonword(heading);
  return words.namesLexicality(heading) && isOfTruth(field) && labels.some((text) => truthOf(text) === false)
    ? labels.filter((text) => truthOf(text) === isTrueOfWords)
    : [];
}

export const areAllNonwords = (field: Field): boolean =>
  labelsOf(field).length > 0 && labelsOf(field).every(words.saysNonword);

export function lexicalityColumn({ frame, series = [] }: Export): Field | undefined {
  const isAnswer = (field: Field): boolean =>
    series.some((one) => one.field === field) || isResponse({ isColumn: true, wording: wordingOf(field) });
  const fits = (field: Field): boolean =>
    wordLabelsOf(field).length > 0 || areAllNonwords(field) || /lexicality/i.test(wordingOf(field));
  return narrow(
    frame.fields.filter((field) => fits(field) && !isAnswer(field) && !/pr(ev|ime)/i.test(field.name)),
    [
      ['it names words too', (field) => labelsOf(field).some(namesWordness) || isOfTruth(field)],
      ['it has two values', (field) => labelsOf(field).length === 2],
      ['it is named so', (field) => words.namesLexicality(wordingOf(field))],
    ],
  ).left.at(0);
}

/** Most decisions are right, so each person's key for “word” is the one that they mostly press for words. */
export function wordKeys(
  rows: Rows,
  person: Field,
  answerAt: (row: number) => string,
  labels: string[],
  isWord: Verdict,
): Map<number, string> | undefined {
  const known = rows.filter((row) => isWord(row) !== undefined && labels.includes(answerAt(row)));
  const shareRight = (some: Rows): number => shareOf(some, (row) => (answerAt(row) === labels[0]) === isWord(row));
  const isClear = (share: number): boolean => Math.max(share, 1 - share) >= CLEAR_LEAD * Math.min(share, 1 - share);
  const shares = [...group(known, (row) => person.codes[row])].map(([who, some]) => [who, shareRight(some)] as const);
  if (!most(shares, ([, share]) => isClear(share))) return undefined;
  // One person who swapped the keys is wrong throughout, while counterbalancing swaps them for many.
  const swapped = shareOf(shares, ([, share]) => share < 0.5);
  const areShared = Math.min(swapped, 1 - swapped) <= MINOR;
  return new Map(shares.map(([who, share]) => [who, labels[Number(areShared ? swapped > 0.5 : share < 0.5)]]));
}
