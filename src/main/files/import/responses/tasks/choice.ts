import { quoted, someNames } from '../../../../../shared/format';
import { PAIR } from '../../../../../shared/project/response';
import { type Choices, choiceAmong } from '../../../../../shared/ratings/choices';
import * as words from '../../vocabulary';
import {
  allRows,
  byValue,
  cell,
  derived,
  determines,
  expandedField,
  type Field,
  fieldFrom,
  fieldNamed,
} from '../fields';
import { namesOf, sampleOf, valuesIn, wordingOf } from '../fields';
import { itemNames, withCaseJoined } from '../item-names';
import type { Answered } from '../mapping';
import type { Export } from '../platform';
import { hasManyAnswers, isLoggedAsAnswer, size } from '../propose/rating';
import { narrow } from '../propose/rules';
import { PATTERN } from '../thresholds';
import { UNORDERED } from '../wide/pairs';
import { byLabel, byWord, columnNamedIn } from './chosen';
import { findSides, holdsText, namesFoil, namesLoser, sideOf, type Sides, type Two } from './sides';
import { acrossBlocks, asked, isResponse, responsesIn, type TaskReading } from './two-answers';
import { twoAnswersOf, withOtherBlocks, withTask } from './two-answers';

const namesPair = words.whole('pair', 'item|word|stim', 'id|number|no|nr|name');

/** By row, whether the second column's word stood on the left, where a column such as “target_side” says so. */
function placesIn(
  { frame }: Export,
  { columns }: Sides,
): { field: Field; isSwapped: (row: number) => boolean } | undefined {
  for (const field of frame.fields) {
    const about = /side|pos|loc/i.test(field.name) ? columnNamedIn(wordingOf(field), columns) : -1;
    const placeOf = (text: string): number => (field.values.includes('0') ? ['0', '1'].indexOf(text) : sideOf(text));
    if (about >= 0 && field.values.slice(1).every((text) => placeOf(text) >= 0))
      return { field, isSwapped: byValue(field, (text) => placeOf(text) === 1 - about) };
  }
  return undefined;
}

/** Reads a forced choice: two words in each trial, and which of them was chosen. */
export function readChoice(table: Export, choices: Choices, isSure: boolean): TaskReading {
  const { length, fields } = table.frame;
  const sides = findSides(table, choices, isSure);
  if (!sides) {
    const text = 'It is not clear which columns hold the two words of each choice.';
    return asked(table, 'none', { ...choiceAmong('item', text, namesOf(fields)), answers: [] });
  }
  const { columns, areOrdered } = sides;
  // “word, gloss, rating” has two columns of words, but none that could hold a choice.
  const mayAnswer = (field: Field): boolean =>
    (field.values.length <= PATTERN || holdsText(field)) &&
    (isResponse({ isColumn: true, wording: wordingOf(field) }) || words.namesAccuracy(wordingOf(field)));
  if (!isSure && !areOrdered && !table.series && !choices.ratings && !fields.some(mayAnswer))
    return { signs: 'none', table };
  const hasBoth = (row: number): boolean => columns.every(({ codes }) => codes[row] > 0);
  const pair = derived('(the pairs)', length, (row) =>
    hasBoth(row) ? columns.map((side) => cell(side, row)).join('|') : '',
  );
  const places = areOrdered ? undefined : placesIn(table, sides);
  const shown = columns.filter((_, side) => side === 1 || !namesLoser(wordingOf(columns[1])));
  const taken = [...shown, ...[...sides.about.values()].flat(), places?.field];
  const all = responsesIn(table, choices, hasBoth).filter(({ field }) => !taken.includes(field));
  // With “target_side” in the file, the key F means the left of the screen, and not the first of the two columns.
  const placed = { ...sides, areOrdered: areOrdered || !!places };
  const ways = new Map(all.map((one) => [one, byWord(one, sides) ?? byLabel(one, placed, choices)]));
  const isAnswer = (one: Answered): boolean =>
    !!choices.ratings || isResponse(one) || (!!ways.get(one)?.namesWord && words.namesAccuracy(one.wording));
  const { left } = narrow(
    all.filter(
      (one) => (ways.get(one) ?? twoAnswersOf(one).length === 2) && (isAnswer(one) || ways.get(one)?.namesWord),
    ),
    [
      ['it is named or logged as a response', isAnswer],
      hasManyAnswers,
      ['people differ in it', ({ field, answered }) => !determines(pair, field, sampleOf(answered))],
      ['it names the chosen word', (one) => !!ways.get(one)?.namesWord],
      ['it names a side', (one) => !!ways.get(one)],
      isLoggedAsAnswer,
    ],
  );
  const [best] = left.toSorted((a, b) => size(b) - size(a));
  const way = best && ways.get(best);
  const isPair = areOrdered || namesFoil(wordingOf(columns[1]));
  const signs = way && isAnswer(best) && (way.namesWord || areOrdered) ? 'evident' : best && isPair ? 'some' : 'none';
  if (!best)
    return asked(table, signs, choiceAmong('rating', 'No column seems to say which word was chosen.', namesOf(all)));
  const labels = byWord(best, sides) ? [] : twoAnswersOf(best);
  if (!way) {
    const text = `Which answer under ${quoted(best.name)} picks the word under ${quoted(columns[0].name)}? The answers are`;
    return asked(table, signs, choiceAmong('leftAnswer', text, labels));
  }
  const isAlike = (other: Answered): boolean =>
    ways.get(other)?.namesWord === way.namesWord && ways.get(other)?.first === way.first;
  const blocks = withOtherBlocks(best, all, isAlike);
  const agrees = (other: Answered): boolean =>
    sampleOf(other.answered).every((row) => ways.get(other)?.sideAt(row) === way.sideAt(row));
  if (!isAnswer(best) || !left.every((other) => blocks.includes(other) || agrees(other)))
    return asked(table, signs, choiceAmong('rating', 'It is not clear which column has the choices:', namesOf(left)));

  // Where the file does not say how the words stood, the chosen one goes first, and no effect of side is fitted.
  const isJoined = byValue(table.item, (text) => text.includes(UNORDERED));
  const isUnplaced = (row: number): boolean => isJoined(row) || (way.namesWord && !placed.areOrdered);
  const picked = acrossBlocks('', length, blocks, (block, row) => {
    const side = ways.get(block)?.sideAt(row) ?? -1;
    return side < 0
      ? cell(block.field, row) && `${cell(block.field, row)} `
      : String(way.namesWord || !places?.isSwapped(row) ? side : 1 - side);
  });
  const hasPlaces = !allRows(table.frame).some((row) => hasBoth(row) && isUnplaced(row));
  const firstAt = (row: number): number => Number(hasPlaces ? !!places?.isSwapped(row) : cell(picked, row) === '1');
  const doubled = (name: string, two: Two): Field =>
    fieldFrom(name, 2 * length, (at) => cell(two[Number(at >= length) ^ firstAt(at % length)], at % length));
  const answers = fieldFrom('(the choices)', length, (row) =>
    /^[01]$/.test(cell(picked, row)) ? String(Number(cell(picked, row) === String(firstAt(row)))) : cell(picked, row),
  );
  const rows = sampleOf(best.answered).flatMap((row) => [row, row + length]);
  const pairOfSide = expandedField(
    pair,
    new Uint32Array(2 * length).map((_, at) => at % length),
  );
  const pairIds =
    choices.pair === undefined
      ? fields.find((field) => namesPair(wordingOf(field)))
      : fieldNamed(table.frame, choices.pair);
  const isLogged = new Set(blocks.flatMap((block) => block.rows));
  const halves = table.item ? valuesIn(table.item, allRows(table.frame)).filter((text) => !text.includes('|')) : [];
  const notices = [
    !hasPlaces && 'The file does not say which word stood on the left, so no effect of side is estimated.',
    way.first && !way.namesWord && `The answer ${quoted(way.first)} is taken to pick the left word, or the first.`,
    sides.names[0] === table.item?.name &&
      halves.length > 0 &&
      `Everyone chose ${someNames(halves)}, and the export does not name the other word, so those questions are left out. Put both words in their headings.`,
  ].filter((notice) => typeof notice === 'string');
  const task = {
    ...{ holds: 'choice' as const, answers, labels },
    sides: withCaseJoined(itemNames(doubled('item', columns), rows, table.itemsAreSounds), pairOfSide, rows),
    ofItems: [...sides.about].map(([stem, two]) => doubled(stem, two)),
    ofTrials: pairIds ? [{ ...pairIds, name: PAIR }] : [],
    taken: { item: sides.names, ratings: namesOf(blocks), pair: pairIds?.name ?? '', leftAnswer: way.first },
    used: namesOf([...taken, ...columns, pairIds, ...blocks.map(({ field }) => field)].filter((field) => !!field)),
  };
  const timed = { ...table, item: pair, time: table.time ?? best.time };
  return { signs, table: withTask(timed, task, (row) => hasBoth(row) && isLogged.has(row), notices) };
}
