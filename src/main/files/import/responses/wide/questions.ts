import { extent, groups, max, median } from 'd3-array';
import { spacedSample } from '../../../../engine/collections';
import { oncePer } from '../../../../engine/memoize';
import { isNumber } from '../../numbers';
import * as words from '../../vocabulary';
import { areAnswers, isNoAnswer, statedNumber } from '../answers';
import { allRows, type Field, type DataFrame, sampleOf, tally, wordingOf } from '../fields';
import { withoutSharedParts } from '../item-names';
import { MAX_POINTS, most, SAMPLE_SIZE } from '../thresholds';
import { type Asked, cutHeadings, pairedByNumber } from './headings';
import { pairQuestions } from './pairs';
import { cutOf, findItems, isOneWord } from './template';

/** A column of times or of row numbers can have a million. */
const someValues = ({ field }: Asked): readonly string[] => spacedSample(field.values, SAMPLE_SIZE);
const numbersOf = oncePer((column: Asked) => someValues(column).map(statedNumber).filter(Number.isFinite));
const hasPoints = (column: Asked): boolean => (max(numbersOf(column)) ?? 0) <= MAX_POINTS;

/** A column's answers, in as many rows as make a sample of the table's cells. */
export function answersOf(field: Field, frame: DataFrame): Map<string, number> {
  const rows = sampleOf(allRows(frame), 10 * Math.ceil(SAMPLE_SIZE / (10 + frame.fields.length)));
  return new Map([...tally(field, rows)].filter(([text]) => !isNoAnswer(text)));
}

/** Columns of answers: ratings, or a few labels that the columns share. */
function answerColumns(columns: Asked[], frame: DataFrame): Asked[] {
  const answers = columns.map(({ field }) => answersOf(field, frame));
  const isRated = answers.map((counts) => counts.size === 0 || areAnswers(counts));
  const rated = columns.filter((_, index) => isRated[index]);
  const usage = answers.flatMap((counts) => [...counts.keys()]);
  const labels = new Set(usage).size;
  if (rated.length < columns.length / 2)
    return labels <= MAX_POINTS && usage.length >= 2 * labels - 1 ? columns : rated;
  // A column with typos or worded ends stays, so that its answers are asked about and not lost.
  const known = new Set(rated.flatMap(someValues));
  return columns.filter(
    ({ wording }, index) => isRated[index] || wording || [...answers[index].keys()].some((text) => known.has(text)),
  );
}

/** Among sliders from 0 to 100, a question answered with “5 - Agree” is on another scale. */
function withoutLabeledPoints(columns: Asked[]): Asked[] {
  const isLabel = (text: string): boolean => !isNumber(text) && statedNumber(text) <= MAX_POINTS;
  const others = columns.filter((column) => !(hasPoints(column) && column.field.values.some(isLabel)));
  return most(others, (column) => !hasPoints(column)) ? others : columns;
}

/** In “blafe, stin, age, mean”, the last two differ only by their names or the size of their numbers. */
function withoutOtherNumbers(columns: Asked[]): Asked[] {
  const matches = (pattern: RegExp) => (column: Asked) => pattern.test(wordingOf(column.field));
  const [isCode, isInitials, isLowercase] = [/^\D{0,12}\d+$/, /^\p{Lu}{2,3}$/u, /^\p{Ll}{3,}$/u].map(matches);
  const [areCodes, areInitials, arePoints] = [isCode, isInitials, hasPoints].map((test) => most(columns, test));
  const hasOtherName = (column: Asked): boolean =>
    (!areCodes && matches(/^Q\d/)(column)) ||
    [words.namesOtherNumber, words.namesSummary, words.mayNameParticipant].some((names) =>
      names(wordingOf(column.field)),
    );
  // Among initials, “SD” is one more speaker, and among words “sem” one more word, if it has the others' answers.
  const answers = new Set(columns.flatMap((column) => (hasOtherName(column) ? [] : someValues(column))));
  const fitsIn = (column: Asked): boolean =>
    (areInitials ? isInitials(column) : arePoints && words.namesSpread(column.item)) &&
    column.field.values.every((text) => answers.has(text) && !/[.,]\d/.test(text));
  const isOther = columns.map((column) => hasOtherName(column) && !fitsIn(column));
  const [first, last] = [isOther.indexOf(false), isOther.lastIndexOf(false)];
  return columns.filter((column, index) => {
    if (arePoints && (median(numbersOf(column)) ?? 0) > MAX_POINTS) return false;
    if (areCodes) return isCode(column) || (/\d/.test(column.item) && !isOther[index]);
    // Deep among the items, “old” and “list” are real-word fillers.
    return !isOther[index] || (index > first + 1 && index < last - 1 && isLowercase(column));
  });
}

/** Columns of 0 and 1 are a question of their own where the others run from 1 to 7, say, and never hold a 0. */
export function withZeroOrOneApart(columns: Asked[]): Asked[] {
  const apart = new Map<Asked, Asked>();
  for (const [key, members] of groups(columns, ({ key }) => key)) {
    const binary = members.filter((one) => numbersOf(one).every((number) => number === 0 || number === 1));
    const [low, high = 0] = extent(members.flatMap((one) => (binary.includes(one) ? [] : numbersOf(one))));
    const withZero = binary.filter((one) => numbersOf(one).includes(0));
    if (withZero.length === 0 || low !== 1 || high <= 2 || high > MAX_POINTS) continue;
    const { name, wording } = members[0];
    const names = { key: `${key} 0 or 1`, name: `${name ?? wording} (the columns of 0 and 1)`.trim() };
    for (const one of withZero) apart.set(one, { ...one, ...names });
  }
  return columns.map((one) => apart.get(one) ?? one);
}

/** Among the items, a short heading such as “sid” or “sub” is a nonce word too, and its ratings repeat. */
export function holdsCodes(field: Field, frame: DataFrame): boolean {
  const wording = wordingOf(field);
  if (!words.namesParticipant(wording)) return words.asksForCode(wording);
  const counts = answersOf(field, frame);
  return (
    !/^\[?\p{Ll}{3,4}\]?$/u.test(wording) ||
    field === frame.fields[0] ||
    !areAnswers(counts) ||
    counts.size > MAX_POINTS ||
    max(counts.values()) === 1
  );
}

/** Of the columns of each question, those that hold its answers. A question needs two. */
export function answeredQuestions(frame: DataFrame, headings: Asked[]): Asked[] {
  return groups(headings, ({ key }) => key).flatMap(([, members]) => {
    const answered = answerColumns(members, frame);
    const columns = members[0].wording ? withoutLabeledPoints(answered) : withoutOtherNumbers(answered);
    // “What is your age?” and “What is your gender?” share a wording too.
    const isBackground = !most(columns, ({ item }) => !words.namesBackground(item));
    // Questions tagged blafe_1 and stin_1 are about blafe and stin.
    const wordOf = withoutSharedParts(columns.map(({ field }) => field.name));
    const named = (one: Asked): Asked =>
      one.item === one.field.name && !/\d/.test(wordOf(one.item)) ? { ...one, item: wordOf(one.item) } : one;
    return columns.length > 1 && !isBackground ? columns.map(named) : [];
  });
}

/** Sorts the columns of a table with a row for each person into questions, each asked about several items. */
export function findQuestions(frame: DataFrame, candidates: Field[]): Asked[] {
  const fields = candidates.filter((field) => !holdsCodes(field, frame));
  const pairs = pairQuestions(fields, (field) => answersOf(field, frame));
  if (pairs.length > 0) return pairs;
  const answered = new Set(fields.filter((field) => areAnswers(answersOf(field, frame))));
  const stimuli = fields.filter(
    (field) => !answered.has(field) && words.suggestsItem(field.name) && field.values.length > 2,
  );
  const paired = pairedByNumber([...answered], stimuli);
  return paired.length > 0 ? paired : answeredQuestions(frame, cutHeadings(fields, answered));
}

/** The columns of a table with a row for each item. People's names share no wording, unless it is as in rating_p1. */
export function findRaters(frame: DataFrame, fields: Field[]): Asked[] {
  const cuts = findItems(fields.map(wordingOf));
  const isWorded = most(cuts, (cut) => !!cut?.wording && /\d/.test(cut.item));
  const cutAt = (index: number): Partial<Asked> | undefined =>
    isWorded || isOneWord(fields[index].name) ? cuts[index] : {};
  return answeredQuestions(
    frame,
    fields.map((field, index) => ({ field, ...cutOf(wordingOf(field)), ...cutAt(index) })),
  );
}
