import { max } from 'd3-array';
import { quoted, someNames } from '../../../../../shared/format';
import { LEXICALITY, TIME } from '../../../../../shared/project/response';
import { type Choices, choiceAmong } from '../../../../../shared/ratings/choices';
import { shareOf } from '../../../../engine/collections';
import { isMissing, isNumber } from '../../numbers';
import * as words from '../../vocabulary';
import { isNoAnswer, saysNo, saysYes } from '../answers';
import { allRows, byValue, cell, type Field, fieldNamed, namesOf, sampleOf, valuesIn, wordingOf } from '../fields';
import type { Answered } from '../mapping';
import type { Export } from '../platform';
import { isHeadedParticipant } from '../propose/participant';
import { hasManyAnswers, isLoggedAsAnswer, size } from '../propose/rating';
import { narrow } from '../propose/rules';
import { MINOR, most } from '../thresholds';
import { areAllNonwords, correctIn, isOfTruth, lexicalityColumn, namesWordness } from './lexicality';
import { type Verdict, wordKeys, wordLabelsOf } from './lexicality';
import { inMilliseconds, timeColumns, unitOf, whichTime } from './times';
import { acrossBlocks, asked, isResponse, responsesIn, type TaskReading } from './two-answers';
import { twoAnswersOf, withOtherBlocks, withTask } from './two-answers';

/** Reads a lexical decision: whether each answer was correct, its time, and whether the item is a word. */
export function readDecision(table: Export, choices: Choices, isSure: boolean): TaskReading {
  const { frame } = table;
  const { length, fields } = frame;
  const given = (name: string | undefined, proposed: () => Field[]): Field[] =>
    name === undefined ? proposed() : [(name && fieldNamed(frame, name)) || []].flat();
  const [lexicality] = given(choices.lexicality, () => [lexicalityColumn(table) ?? []].flat()) as (Field | undefined)[];
  const scored = given(choices.accuracy, () =>
    fields.filter(
      (field) => words.namesAccuracy(wordingOf(field)) && !words.namesKeyAnswer(wordingOf(field)) && isOfTruth(field),
    ),
  );
  if (!isSure && !lexicality && scored.length === 0) return { signs: 'none', table };

  const all = responsesIn(table, choices, () => true).filter(
    (one) =>
      (choices.ratings || isResponse(one)) &&
      twoAnswersOf(one).length === 2 &&
      ![lexicality, ...scored].includes(one.field),
  );
  const [best] = narrow(all, [
    hasManyAnswers,
    isLoggedAsAnswer,
    ['it has the most answers', (one, some) => size(one) === max(some, size)],
  ]).left as (Answered | undefined)[];
  const labels = best ? twoAnswersOf(best) : [];
  const isAlike = (other: Answered): boolean => twoAnswersOf(other).join() === labels.join();
  const blocks = (best ? withOtherBlocks(best, all, isAlike) : [undefined]).map((series) => {
    const rows = series?.rows ?? allRows(frame);
    const filled = sampleOf(series?.answered ?? rows.filter((row) => scored.some(({ codes }) => codes[row] > 0)));
    // PsychoPy's key.corr is 0 throughout if no right answers were set, so a column counts only if it is mostly 1.
    const stem = series?.field.name.replace(/\.[^.]+$/, '.');
    const accuracy = scored
      .toSorted((a, b) => Number(b.name.startsWith(stem ?? '')) - Number(a.name.startsWith(stem ?? '')))
      .map((field) => ({ field, isCorrect: correctIn(field) }))
      .find(({ isCorrect }) => choices.accuracy ?? most(filled, (row) => !!isCorrect(row)));
    const times = given(choices.time, () => (series?.time ? [series.time] : timeColumns(table, filled)));
    return {
      series,
      rows,
      filled,
      accuracy,
      times,
      unit: times.length > 0 ? unitOf(times[0], filled, frame, choices) : undefined,
    };
  });
  const [{ accuracy, times, filled }] = blocks;
  const said = acrossBlocks('', length, blocks, ({ series }, row) => cell(series?.field, row));
  const answerAt = byValue(said, (text) => (isNoAnswer(text) ? '' : text.toLowerCase()));

  const wordLabel = choices.wordLabel ?? (lexicality ? wordLabelsOf(lexicality) : []);
  const labeled = byValue(
    lexicality,
    (text) =>
      wordLabel.includes(text) ||
      (isMissing(text) || (!choices.wordLabel && words.saysFiller(text)) ? undefined : false),
  );
  const expected = fields.find(
    (field) =>
      words.namesKeyAnswer(wordingOf(field)) && most(filled, (row) => labels.includes(cell(field, row).toLowerCase())),
  );
  const person =
    fieldNamed(frame, ...[choices.participant ?? []].flat()) ??
    table.participant ??
    fields.find(isHeadedParticipant) ??
    table.submission ??
    frame.source;
  const named =
    choices.wordAnswer?.toLowerCase() ??
    labels.find(
      (text, at) =>
        (namesWordness(text) ?? saysYes(text)) && (words.saysNonword(labels[1 - at]) || saysNo(labels[1 - at])),
    );
  const keys = named || accuracy || expected ? undefined : wordKeys(allRows(frame), person, answerAt, labels, labeled);
  const saidWord: Verdict = (row) => {
    const key = named ?? keys?.get(person.codes[row]);
    return key && labels.includes(answerAt(row)) ? answerAt(row) === key : undefined;
  };
  const judged: Verdict = (row) => {
    if (expected)
      return labels.includes(answerAt(row)) ? answerAt(row) === cell(expected, row).toLowerCase() : undefined;
    return saidWord(row) === undefined || labeled(row) === undefined ? undefined : saidWord(row) === labeled(row);
  };

  // Yes and no to real words and nonwords can be ratings too, and so can keys that a platform scored.
  const areYesAndNo = labels.some(saysYes) && !labels.some(words.saysNonword);
  const hasSigns = lexicality
    ? !!best && (!areYesAndNo || shareOf(filled, (row) => !!judged(row)) > 1 - MINOR)
    : !!accuracy && !areYesAndNo;
  const signs =
    times.length === 0
      ? 'none'
      : lexicality && (accuracy || labels.some(words.saysNonword))
        ? 'evident'
        : hasSigns
          ? 'some'
          : 'none';
  const ask = (about: Parameters<typeof choiceAmong>[0], text: string, names: string[]): TaskReading =>
    asked(table, signs, choiceAmong(about, text, names));
  if (!accuracy && !best)
    return ask(
      'accuracy',
      'No column seems to hold the answers, or to say whether they were correct.',
      namesOf(fields),
    );
  if (lexicality && wordLabel.length === 0 && !areAllNonwords(lexicality))
    return ask(
      'wordLabel',
      `Which value of ${quoted(lexicality.name)} marks the real words? It has`,
      valuesIn(lexicality, filled),
    );
  if (!accuracy && !expected && !lexicality)
    return ask('lexicality', 'Nothing says which items are words, or which answers were correct.', namesOf(fields));
  if ((choices.wordAnswer && !labels.includes(named ?? '')) || (!accuracy && !expected && !named && !keys))
    return ask('wordAnswer', 'Which answer calls an item a word? The answers are', labels);
  if (times.length > 1) return asked(table, signs, whichTime(times));
  for (const { unit } of blocks) if (typeof unit === 'object') return asked(table, signs, unit);

  // Without an answer, a trial that the platform scored as wrong ran out of time.
  const answers = acrossBlocks('(the decisions)', length, blocks, (block, row) => {
    const isCorrect = block.accuracy ? block.accuracy.isCorrect(row) : judged(row);
    return isCorrect === undefined ? cell(block.series?.field, row) && `${answerAt(row)} ` : String(Number(isCorrect));
  });
  const timed = blocks.flatMap(({ rows, times, unit }) =>
    typeof unit === 'string' ? { rows, at: inMilliseconds(times[0], unit, frame) } : [],
  );
  const time = acrossBlocks(TIME, length, timed, ({ at }, row) => (best && !answerAt(row) ? '' : at(row)));
  const isWord: Verdict = (row) =>
    labeled(row) ?? (saidWord(row) === undefined ? undefined : saidWord(row) === (cell(answers, row) === '1'));
  const kinds = acrossBlocks(
    LEXICALITY,
    length,
    blocks,
    (_, row) => ['nonword', 'word'][Number(isWord(row) ?? 2)] ?? '',
  );
  const unread =
    times.length > 0 ? valuesIn(times[0], blocks[0].rows).filter((text) => !isMissing(text) && !isNumber(text)) : [];
  const keysInUse = [...new Set(keys?.values())];
  const notices = [
    times.length === 0 && 'No column seems to hold the time to answer, so only accuracy can be analyzed.',
    unread.length > 0 && `These are no times, so their trials count toward accuracy alone: ${someNames(unread)}.`,
    times[0]?.isDerived && `The times are ${times[0].name.replace(/[()]/g, '')}.`,
    blocks[0].unit === 's' && `The times under ${quoted(times[0].name)} are taken for seconds.`,
    lexicality &&
      !wordLabel.every(namesWordness) &&
      `Items are taken for real words where ${quoted(lexicality.name)} is ${someNames(wordLabel)}.`,
    kinds.values.length === 1 &&
      'Nothing in the file says which items are real words. A design or an items file with a column “lexicality” can.',
    keysInUse.length === 1 &&
      `The answer ${quoted(keysInUse[0])} is taken for “word”, since it goes with the real words.`,
    keysInUse.length > 1 &&
      'The keys seem to be counterbalanced, so each participant’s key for “word” is the one that goes with the real words.',
  ].filter((notice) => typeof notice === 'string');
  const task = {
    ...{
      holds: 'decision' as const,
      answers,
      labels,
      ofTrials: [time],
      ofItems: kinds.values.length > 1 ? [kinds] : [],
    },
    taken: {
      ...{ ratings: namesOf(blocks.flatMap(({ series }) => series ?? [])), accuracy: accuracy?.field.name ?? '' },
      ...{
        lexicality: lexicality?.name ?? '',
        wordLabel,
        wordAnswer: named ?? (keysInUse.length === 1 ? keysInUse[0] : undefined),
      },
      ...{ time: times[0]?.name ?? '', timeUnit: blocks[0].unit as Choices['timeUnit'] },
    },
    used: namesOf(
      [lexicality, expected, ...scored, ...blocks.flatMap((block) => [block.series?.field, ...block.times])].filter(
        (field) => !!field,
      ),
    ),
  };
  // A trial that ran out of time has no answer, but is labeled like the others.
  const isLogged = new Set(blocks.flatMap(({ rows }) => rows));
  const isTrial = (row: number): boolean =>
    isLogged.has(row) && (/^[01]$/.test(cell(answers, row)) || labeled(row) !== undefined || !!cell(expected, row));
  return { signs, table: withTask(table, task, isTrial, notices) };
}
