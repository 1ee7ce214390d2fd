import { mean } from 'd3-array';
import { quoted } from '../../../../../shared/format';
import { type Choices, type Layout, layouts } from '../../../../../shared/ratings/choices';
import { readNumber } from '../../numbers';
import * as words from '../../vocabulary';
import { areAnswers } from '../answers';
import {
  allRows,
  cell,
  combinations,
  type Field,
  fieldNamed,
  type DataFrame,
  namesOf,
  sampleOf,
  scoreFields,
  valuesIn,
} from '../fields';
import { isWordLike } from '../item-names';
import type { Export } from '../platform';
import { ENOUGH_ANSWERS, MINOR, most, PATTERN } from '../thresholds';
import { answersOf, findQuestions, findRaters, holdsCodes } from '../wide/questions';
import { isRounded } from '../wide/summary-rows';

/** A date and a time of day, with which a form in any language stamps its responses. */
const MOMENT = /\d[./-] ?\d.*\s\d\d?[:.]\d\d/;

const isCode = (text: string): boolean => /^\D{0,12}\d+$/.test(text);
const isPersonCode = (text: string): boolean =>
  isCode(text) && (/^[psr]\W?\d/i.test(text) || words.namesParticipant(text.replace(/\d+$/, '')));
const namesItem = ({ name }: Field): boolean =>
  words.namesWord(name) || (!words.namesGrouping(name) && (words.suggestsItem(name) || words.namesTranscription(name)));

/** Whether a typed table is long or wide, and which way round. `label` is the column that says what each row is. */
export function proposeLayout(
  frame: DataFrame,
  choices: Choices,
): Pick<Export, 'layout' | 'layoutEvidence' | 'question'> & { label?: Field } {
  const { source } = frame;
  const scores = scoreFields(frame, choices);
  const fields = frame.fields.filter((field, place) => place === 0 || !scores.includes(field));
  const rows = sampleOf(allRows(frame));
  const named = (names?: string | string[]): Field | undefined => fieldNamed(frame, ...[names ?? []].flat());
  const isFilled = ({ codes }: Field): boolean => most(rows, (row) => codes[row] > 0);
  const texts = fields.filter((field) => isFilled(field) && !areAnswers(answersOf(field, frame)));
  const isUnique = (field: Field): boolean =>
    combinations(rows, field, source) >= Math.round((1 - MINOR) * rows.length);
  const person = named(choices.participant) ?? fields.find((field) => holdsCodes(field, frame) && !isCode(field.name));
  // A column “item” can hold numbers. But in “p1, form, blafe”, with a row for each person, “form” is a word that they
  // rated.
  const numbered = person && isUnique(person) ? [] : fields.slice(0, PATTERN).filter(({ name }) => !isCode(name));
  const item = named(choices.item) ?? [...texts, ...numbered].find(namesItem);
  const first = words.mayNameParticipant(fields[0].name) || /^Column \d/.test(fields[0].name) ? fields[0] : undefined;
  const unnamed = texts.find(isUnique) ?? first;
  const labelIn = (layout: Layout): Field | undefined => (layout === 'participants' ? person : item) ?? unnamed;
  if (choices.layout) return { layout: choices.layout, label: labelIn(choices.layout) };

  const label = person ?? item ?? unnamed;
  const others = fields.filter((field) => field !== label);
  const questions = findQuestions(frame, others);
  const asked = item && !person ? findRaters(frame, others) : questions.filter(({ field }) => field !== item);
  const columns = asked.map(({ field }) => field);
  const headings = asked.map(({ item }) => item);
  const labels = label ? valuesIn(label, rows).filter((text) => !words.namesSummary(text)) : [];
  const ratings = namesOf(fields).filter((name) => words.hintsAtRating(name) && !words.namesOtherNumber(name));
  const among = namesOf(columns).filter((name) => ratings.includes(name));
  const hasRating = ratings.length > 0 && among.length < Math.max(PATTERN, columns.length / 2);
  const meanAt = (row: number): number | undefined => mean(columns, (column) => readNumber(cell(column, row)));
  const isMean = (field: Field): boolean =>
    most(rows.slice(0, ENOUGH_ANSWERS), (row) => isRounded(readNumber(cell(field, row)), meanAt(row)));
  const areWhole = columns.every(({ values }) => values.every((text) => !(readNumber(text) % 1 > 0)));
  const isOnlyText = !hasRating && texts.every((field) => field === person);
  const repeats = label ? !isUnique(label) : texts.length > 0 && hasRating;
  const arePeople = !item && (!label || label === first || most(labels, isPersonCode));
  const areMany = texts.length < 2 && columns.length > PATTERN;
  const areResponses = most(labels, (text) => isCode(text) || MOMENT.test(text));
  // The first rule that holds decides.
  const rules: [Layout, evidence: string, holds: unknown][] = [
    ['participants', 'numbered columns pair items with ratings', questions.some(({ shown }) => shown)],
    ['long', 'it has a column for each part', columns.length < 2 || (person && item) || named(choices.ratings)],
    ['participants', 'each person has one row', person && (isUnique(person) || isOnlyText)],
    ['long', 'people have several rows', person],
    ['items', 'the headings are people’s codes', most(headings, isPersonCode) && !(hasRating && repeats)],
    ['long', 'its rows repeat their labels', repeats],
    ['items', 'items stand beside numbered columns', item && most(headings, isCode) && !hasRating],
    ['participants', 'its rows have people’s codes, or none', arePeople && (!hasRating || areMany)],
    ['items', 'a column is the mean of others', item && others.some((one) => !columns.includes(one) && isMean(one))],
    ['long', 'a column is named as the rating', hasRating && (item ?? !ratings.every(words.namesSummary))],
    ['items', 'items stand beside whole numbers', item && columns.length >= PATTERN && areWhole],
    ['long', 'items stand beside their means', item],
    ['items', 'words stand beside numbered columns', most(labels, isWordLike) && most(headings, isCode)],
    ['participants', 'codes or times stand beside words', areResponses && most(headings, isWordLike)],
  ];
  const [layout, layoutEvidence] = rules.find(([, , holds]) => holds) ?? [];
  if (layout) return { layout, layoutEvidence, label: labelIn(layout) };
  const answers = layouts.slice(1).map((layout) => ({ label: `They are ${layout}`, choices: { layout } }));
  const text = `The rows${label ? ` under ${quoted(label.name)}` : ''} could be participants or items.`;
  return { layout: 'participants', label, question: { about: 'layout', text, answers } };
}
