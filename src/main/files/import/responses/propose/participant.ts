import type { Choices } from '../../../../../shared/ratings/choices';
import { isMissing } from '../../numbers';
import * as words from '../../vocabulary';
import { areAnswers } from '../answers';
import { allRows, cell, combinations, determines, type Field, fieldFrom, isOneToOne, mapValues } from '../fields';
import { type Rows, sampleOf, tally, valuesIn, wordingOf } from '../fields';
import { isNobody, nobody } from '../mapping';
import type { Export } from '../platform';
import { most, PATTERN } from '../thresholds';
import { narrow, type Proposed } from './rules';

export const fileNames = ({ frame }: Export): Field => mapValues(frame.source, (name) => name.replace(/\.\w+$/, ''));
const says = (field: Field, names: words.Names): boolean =>
  !field.isDerived && field.values.length > 1 && (names(field.name) || names(wordingOf(field)));
/** “part” with the values 1 and 2 names the parts of a session, and not participants. */
export const isHeadedParticipant = (field: Field): boolean =>
  says(field, words.asksForCode) ||
  (says(field, words.namesParticipant) && !(words.namesGrouping(field.name) && field.values.length <= PATTERN + 1));

/** Whatever can say who gave a rating. The last two are the files and nobody. */
export function participantOptions(table: Export): Field[] {
  const { frame, submission } = table;
  const isListed = frame.fields.some(({ name }) => name === submission?.name);
  return [...frame.fields, ...(submission && !isListed ? [submission] : []), fileNames(table), nobody(frame.length)];
}

/**
 * Fills in a blank code only where nobody else can be meant: the file or submission has one code (p7), or none (then it
 * is named after the file), or each code is typed once above its rows. Other rows stay empty until the user says.
 */
export function completed(field: Field, table: Export, uncoded?: Choices['uncoded']): Field {
  const { codes, values } = field;
  // Among initials, NA is a person.
  const areLetters = (text: string): boolean => /^\p{L}{2,4}$/u.test(text);
  const areInitials = !table.submission && most(values.slice(1), areLetters);
  const isBlank = values.map((text) => isMissing(text) && !(areInitials && areLetters(text)));
  if (isNobody(field) || !isBlank.some((is, code) => is && codes.includes(code))) return field;
  const unit = table.submission ?? fileNames(table);
  const coded = allRows(table.frame).filter((row) => !isBlank[codes[row]]);
  const only = new Int32Array(unit.values.length);
  for (const row of coded) only[unit.codes[row]] = [0, codes[row]].includes(only[unit.codes[row]]) ? codes[row] : -1;
  const isTypedOnce = combinations(coded, field, unit) === coded.length;
  const isUnitOnePerson = !!table.series || unit.values.length > 2;
  let above = 0;
  const whole = fieldFrom(field.name, codes.length, (row) => {
    const ofUnit = only[unit.codes[row]];
    if (unit.codes[row] !== unit.codes[row - 1]) above = 0;
    if (!isBlank[codes[row]]) return values[(above = codes[row])];
    if (ofUnit === 0) return cell(unit, row);
    if (ofUnit > 0 && isUnitOnePerson) return values[ofUnit];
    if (uncoded === 'above' || (isTypedOnce && codes[row] === 0 && !uncoded)) return values[above];
    return uncoded === 'one' ? 'unnamed' : '';
  });
  return { ...field, ...whole };
}

/** Python writes 7 as 7.0 in a column that has a gap. */
export function asWholeNumbers(field: Field): Field {
  const areWhole = field.values.every((text) => !/^\d+[.,]\d*[1-9]/.test(text));
  return areWhole ? mapValues(field, (text) => text.replace(/^(\d+)[.,]0$/, '$1')) : field;
}

export function proposeParticipant(table: Export, options: Field[], item: Field, rated: Rows): Proposed<Field> {
  const { submission, series } = table;
  const rows = sampleOf(rated);
  const [files, means] = options.slice(-2);
  const count = (field: Field): number => valuesIn(completed(field, table), rows).length;
  const mayBeCode = (field: Field): boolean =>
    says(field, words.mayNameParticipant) &&
    !/^(n|speaker)$/i.test(field.name) &&
    !(submission && (says(field, words.namesSomethingPersonal) || /^(no|nr|number)$/i.test(field.name)));
  // Typed codes are easier to read than the platform's ids, but only if no two people typed the same.
  const fitsSubmissions = (code: Field): boolean =>
    !!submission &&
    (isOneToOne(code, submission, rated) ||
      (!!table.areSubmissionsInferred &&
        count(code) > 1 &&
        (!determines(submission, code, rows) ||
          combinations(rows, code, item) === combinations(rows, submission, item))));
  const perFile = combinations(rows, item, files);
  const tellsApart = (field: Field): boolean =>
    !field.isDerived &&
    ![words.namesOtherNumber, words.namesGrouping].some((names) => says(field, names)) &&
    count(field) <= rows.length / 2 + 1 &&
    combinations(rows, item, field) > Math.max(perFile, rows.length / 2 - 1);
  const { left, evidence } = narrow(options, [
    ['the platform says so', ({ name }) => name === table.participant?.name],
    [
      'it has one code for each response',
      (field) =>
        field.name !== submission?.name &&
        (isHeadedParticipant(field) || mayBeCode(field)) &&
        fitsSubmissions(completed(field, table)),
    ],
    ['the platform tells responses apart by it', ({ name }) => name === submission?.name],
    ['its heading names a participant', (field) => isHeadedParticipant(field) && count(field) > 1],
    ['it holds codes that recur', (field) => mayBeCode(field) && count(field) > 1 && count(field) <= rows.length / 2],
    [
      'the files all have the same code',
      (field, left) => field === files && count(files) >= PATTERN && left.some(isHeadedParticipant),
    ],
    ['its heading names a participant', isHeadedParticipant],
    [
      'no item is rated twice',
      (field) => field === means && !series && !table.task && valuesIn(item, rows).length === rows.length,
    ],
    ['each file is one session', (field) => field === files && (!!series || perFile === rows.length)],
    ['its names tell apart the ratings of an item', (field) => tellsApart(field) && !areAnswers(tally(field, rows))],
    ['it tells apart the ratings of an item', tellsApart],
    ['only the files tell people apart', (field) => field === files && count(files) > 1],
  ]);
  const [best, ...others] = evidence.length > 0 ? left : [files, ...left.filter((field) => field !== files)];
  const isRival = (other: Field): boolean =>
    evidence.length === 0 || !isOneToOne(completed(other, table), completed(best, table), rows);
  return { left: [best, ...others.filter(isRival)], evidence };
}
