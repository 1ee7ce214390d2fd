import type { Choices } from '../../../../../shared/ratings/choices';
import { shareOf } from '../../../../engine/collections';
import * as words from '../../vocabulary';
import { byValue, sampleOf, wordingOf } from '../fields';
import type { Answered } from '../mapping';
import { SLIPS } from '../thresholds';
import { bareWord, namesFoil, sideOf, type Sides, type Two } from './sides';
import { truthOf, twoAnswersOf } from './two-answers';

/** How a series says which word was chosen. */
export interface Way {
  /** Whether an answer names the word or its column, and so does not depend on where the words stood. */
  namesWord: boolean;
  /** 0 for the first column, 1 for the second, and −1 for an answer that is neither. */
  sideAt: (row: number) => number;
  /** The key or label for the first column. */
  first?: string;
}

const LEFT_HAND = /^\W*[qwertasdfgzxcvb]\W*$/;
const RIGHT_HAND = /^\W*[yuiophjklnm]\W*$|^(slash|period|\/)$/;

/** Which of the two columns a heading or an answer is about, as “SelectedTest” is about “Test”. */
export function columnNamedIn(text: string, columns: Two): number {
  const own = columns.map((field) => words.wordsOf(wordingOf(field)).split(' '));
  const said = words.wordsOf(text).split(' ');
  const named = own.map((some, side) => some.some((word) => said.includes(word) && !own[1 - side].includes(word)));
  return named[0] === named[1] ? -1 : named.indexOf(true);
}

export function byWord({ field, answered }: Answered, { columns, about }: Sides): Way | undefined {
  const answerAt = byValue(field, bareWord);
  for (const two of [columns, ...about.values()]) {
    const [first, second] = two.map((side) => byValue(side, bareWord));
    const sideAt = (row: number): number => [first(row), second(row)].indexOf(answerAt(row));
    const isClear = (row: number): boolean => sideAt(row) >= 0 && first(row) !== second(row);
    if (shareOf(sampleOf(answered), isClear) >= 1 - SLIPS) return { namesWord: true, sideAt };
  }
  return undefined;
}

export function byLabel(
  series: Answered,
  { columns, areOrdered }: Sides,
  { leftAnswer, item }: Choices,
): Way | undefined {
  const answers = twoAnswersOf(series);
  // “yes” under “chose_target” picks the target. So does 1 under “correct”, if the other column is a foil.
  const isCorrect = words.namesAccuracy(series.wording) && !areOrdered && namesFoil(wordingOf(columns[1]));
  const headed = isCorrect ? Number(words.namesError(series.wording)) : columnNamedIn(series.wording, columns);
  const ifTrue = (text: string): number => (headed < 0 ? -1 : [true, false].indexOf(truthOf(text) === (headed === 0)));
  const isPlaced = areOrdered || !!item;
  const readings: [namesWord: boolean, side: (text: string) => number][] = [
    [false, (text) => (leftAnswer === undefined ? -1 : Number(text !== leftAnswer.toLowerCase()))],
    [true, (text) => (truthOf(text) === undefined ? -1 : ifTrue(text))],
    [true, (text) => columnNamedIn(text, columns)],
    [false, (text) => (isPlaced && series.arePositions ? ['0', '1'].indexOf(text) : -1)],
    [false, (text) => (isPlaced ? sideOf(text) : -1)],
    [
      false,
      (text) =>
        isPlaced && !answers.every((key) => truthOf(key) !== undefined)
          ? [LEFT_HAND, RIGHT_HAND].findIndex((keys) => keys.test(text))
          : -1,
    ],
  ];
  const [namesWord = false, side] =
    readings.find(([, side]) => answers.length > 0 && new Set([-1, ...answers.map(side)]).size > answers.length) ?? [];
  if (!side) return undefined;
  const sideAt = byValue(series.field, (text) =>
    answers.includes(text.toLowerCase()) ? side(text.toLowerCase()) : -1,
  );
  return { namesWord, sideAt, first: answers.find((text) => side(text) === 0) };
}
