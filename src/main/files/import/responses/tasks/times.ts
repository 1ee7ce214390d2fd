import { median } from 'd3-array';
import { quoted } from '../../../../../shared/format';
import { roundToDigits } from '../../../../../shared/numbers';
import { type Choices, choiceAmong, type Question, type timeUnits } from '../../../../../shared/ratings/choices';
import { isNumber, readNumbers } from '../../numbers';
import * as words from '../../vocabulary';
import { cell, type DataFrame, type Field, namesOf, type Rows, sampleOf, valuesIn, wordingOf } from '../fields';
import { type Export, isWide } from '../platform';
import { narrow } from '../propose/rules';
import { most } from '../thresholds';

type Unit = (typeof timeUnits)[number];

const namesReaction = words.anyWord('rts? (reaction|response|resp)_time latency reaktionszeit');
const isJustThat = words.whole('rts? reactiontime responsetime latency', 'raw', 'raw|(in)?(ms|msec|s|secs?|seconds)');
const isOfOthers = words.anyWord(
  'avg average mean total prev\\w* last z inverse inv stamp timestamp elapsed onset start\\w*',
);

/** The columns that could hold the time to answer on these rows. More than one, the rules could not tell apart. */
export function timeColumns(table: Export, rows: Rows): Field[] {
  if (isWide(table)) return [];
  const sample = sampleOf(rows);
  const holdsTimes = (field: Field): boolean => most(sample, (row) => isNumber(cell(field, row)));
  if (table.time && holdsTimes(table.time)) return [table.time];
  const named = table.frame.fields.filter((field) => {
    const heading = wordingOf(field);
    return words.namesTime(heading) && !isOfOthers(heading) && (namesReaction(heading) || !table.isOwn?.(field));
  });
  const { left } = narrow(named.filter(holdsTimes), [
    ['it is named as a response time', (field) => namesReaction(wordingOf(field))],
    ['it is named as nothing else', (field) => isJustThat(wordingOf(field))],
    ['it is not transformed', (field) => !words.namesTransform(wordingOf(field))],
  ]);
  return left.length > 0 || !table.timeFromEvents ? left : [table.timeFromEvents()].filter(holdsTimes);
}

/** A decision takes from a tenth of a second to a few seconds. Between the two ranges lie the logs of milliseconds. */
const [MOST_SECONDS, LEAST_MS] = [5, 100];

export function unitOf(field: Field, rows: Rows, { numbers }: DataFrame, { timeUnit }: Choices): Unit | Question {
  const usual = median(readNumbers(valuesIn(field, sampleOf(rows)), numbers, field.name)) ?? LEAST_MS;
  if (timeUnit) return timeUnit;
  if (!words.namesTransform(wordingOf(field)) && (usual >= LEAST_MS || usual <= MOST_SECONDS))
    return usual < LEAST_MS ? 's' : 'ms';
  const labels = { ms: 'Milliseconds', s: 'Seconds', log: 'Natural logs of milliseconds' };
  return {
    about: 'timeUnit',
    text: `The times under ${quoted(field.name)} are about ${roundToDigits(usual, 2)}. What is their unit?`,
    answers: Object.entries(labels).map(([unit, label]) => ({ label, choices: { timeUnit: unit as Unit } })),
  };
}

/** By row, the time in milliseconds as text. Platforms log 0 or less where nobody answered. */
export function inMilliseconds({ name, values, codes }: Field, unit: Unit, frame: DataFrame): (row: number) => string {
  const convert = { ms: (time: number) => time, s: (time: number) => 1000 * time, log: Math.exp }[unit];
  const times = readNumbers(values, frame.numbers, name).map((time) =>
    time > 0 ? String(roundToDigits(convert(time), 12)) : '',
  );
  return (row) => times[codes[row]];
}

export const whichTime = (fields: Field[]): Question =>
  choiceAmong('time', 'Several columns could hold the time to answer:', namesOf(fields));
