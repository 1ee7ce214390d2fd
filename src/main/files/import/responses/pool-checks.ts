import { extent, greatest, range } from 'd3-array';
import { quoted, someNames } from '../../../../shared/format';
import { type Answer, choiceAmong } from '../../../../shared/ratings/choices';
import { namesQuestion } from '../vocabulary';
import { statedNumber } from './answers';
import type { Invariant } from './check';
import { determines, type Field, namesOf, type Rows, sampleOf, splitBy, valuesIn, wordingOf } from './fields';
import { isText, partsOffered } from './repeats';
import { readScale } from './scale';
import { ENOUGH_ANSWERS, MAX_POINTS } from './thresholds';

/** Blocks are pooled only if their answers reach as far, and run the same way. Files are compared as they are added. */
export const poolsShareOneScale: Invariant = ({ scales }, { scale, values }) => {
  for (const series of scale ? [] : scales.filter(({ length }) => length > 1)) {
    const read = series.map((one) => ({ size: one.answered.length, ...readScale([one], { values }).scale }));
    const { min, max, highIsGood } = greatest(read, ({ max }) => max) ?? read[0];
    const isShorter = read.some((one) => one.max < Math.min(max, MAX_POINTS + 1) && one.size >= ENOUGH_ANSWERS);
    const isMixed = read.some((one) => one.min === 0 && one.max === 1) && min === 1 && max > 2;
    if (!isShorter && !isMixed && read.every((one) => one.highIsGood === highIsGood)) continue;
    const ends = { min: Math.min(...read.map((one) => one.min)), max };
    const pooled = { label: 'They are one scale', choices: { scale: ends } };
    return choiceAmong('rating', 'The answers differ in range or in their good end:', namesOf(series), [pooled]);
  }
  return undefined;
};

const rangeIn = (answers: Field, rows: Rows): [number, number] =>
  extent(valuesIn(answers, rows), statedNumber).map((end) => end ?? NaN) as [number, number];

/**
 * Asks where a column such as “question” names different questions, or one such as “block” parts answers of 0 and 1
 * from those of 1 to 7, or of 0 to 100.
 */
export const poolsAnswerOneQuestion: Invariant = ({ table, item, scales }, { otherScale, repeats, scale }) => {
  if (table.task || table.layout === 'participants' || otherScale === 'same') return undefined;
  const labels = table.frame.fields.filter((field) => field.values.length <= MAX_POINTS && !table.isOwn?.(field));
  for (const series of scales) {
    const [rows, answers] = [sampleOf(series[0].answered), series[0].field];
    const namesIt = (field: Field): boolean =>
      !repeats && namesQuestion(wordingOf(field)) && isText(field) && !determines(item.names, field, rows);
    const kindOf = ([low, high]: number[]): string[] =>
      high > MAX_POINTS ? ['slider'] : low === 0 && high === 1 ? ['binary'] : low === 1 && high > 2 ? ['points'] : [];
    const kindsBy = (field: Field): string[] =>
      splitBy(field, rows).flatMap(([, own]) =>
        scale || own.length < ENOUGH_ANSWERS ? [] : kindOf(rangeIn(answers, own)),
      );
    const field = labels
      .filter((field) => !determines(answers, field, rows) || isText(field))
      .find((field) => field.name !== answers.name && (namesIt(field) || new Set(kindsBy(field)).size > 1));
    if (!field || valuesIn(field, rows).length < 2) continue;
    const pooled: Answer = { label: 'They are one question', choices: { otherScale: 'same' } };
    const text = `The ratings may answer different questions, by ${quoted(field.name)}: ${someNames(valuesIn(field, rows))}.`;
    return { about: 'rating', text, answers: [...partsOffered(field, series, rows), pooled] };
  }
  return undefined;
};

/** A survey numbers the choices of an edited question on from the old ones, so that 1 to 5 become 6 to 10. */
export const questionsShareTheirCodes: Invariant = (
  { table, item, scales: [[{ field, answered }]] },
  { scale, values },
) => {
  if (scale || values || table.task || table.layout !== 'participants') return undefined;
  const ranges = splitBy(item.names, sampleOf(answered)).map(([name, own]) => ({ name, ends: rangeIn(field, own) }));
  const [min, max] = rangeIn(field, answered);
  const isCut = (top: number): boolean => ranges.every(({ ends: [low, high] }) => high <= top || low > top);
  const top = max > 7 && max <= 2 * MAX_POINTS ? [5, 6, 7].find((top) => top > min && isCut(top)) : undefined;
  const beyond = ranges.filter(({ ends: [low, high] }) => top && low > top && high - low >= 2);
  if (!top || beyond.length === 0 || answered.length < ENOUGH_ANSWERS) return undefined;
  const renumbered = range(top + 1, max + 1).map((code): [string, number] => [`${code}`, code - top]);
  const answers: Answer[] = [
    ...(max <= 2 * top
      ? [{ label: `From ${top + 1} on, they start again at 1`, choices: { values: renumbered } }]
      : []),
    { label: 'They are one scale', choices: { scale: { min, max } } },
  ];
  const text = `All answers to ${someNames(namesOf(beyond))} are above ${top}, and none to the other items. If these are a survey’s choice codes, export the choices’ text.`;
  return { about: 'values', text, answers };
};
