import { groups, max } from 'd3-array';
import type { Choices } from '../../../../../shared/ratings/choices';
import * as words from '../../vocabulary';
import { areAnswers } from '../answers';
import { allRows, cell, type Field, fieldNamed, mapValues, sampleOf, tally, wordingOf } from '../fields';
import { isWordLike, shownText, soundName } from '../item-names';
import type { Export } from '../platform';
import { narrow } from '../propose/rules';
import { MAX_LABEL, most, PATTERN } from '../thresholds';
import { pairIn } from '../wide/pairs';

export type Two = [Field, Field];

/** The columns with the two words of each trial. */
export interface Sides {
  columns: Two;
  /** The export's own columns. */
  names: string[];
  /**
   * It is clear which word came first, as with “left” and “right”, or “blafe vs. bnafe”, but not “target” and “foil”.
   */
  areOrdered: boolean;
  /** Other columns that come in twos, such as left_ipa and right_ipa, by what their headings share. */
  about: Map<string, Two>;
}

const SIDES = ['left l first 1 a top upper links gauche', 'right r second 2 b bottom lower rechts droite'];
const SIDE = new RegExp(`(?<= |^)(${SIDES.join(' ').replaceAll(' ', '|')})(?= |$)`, 'g');
const spaced = (text: string): string => words.wordsOf(text.replace(/left|right/i, ' $& '));

/** 0 for a heading or an answer such as “left” or “word1”, 1 for “right” or “word2”, and otherwise −1. */
export function sideOf(text: string): number {
  const named = spaced(text.replace(/\.0$/, '')).match(SIDE) ?? [];
  return named.length === 1 ? SIDES.findIndex((some) => some.split(' ').includes(named[0])) : -1;
}

/** A stimulus without its markup or path, for comparing. */
export const bareWord = (text: string): string => soundName(shownText(text)).toLowerCase();

const someValues = ({ values }: Field): string[] => values.slice(1, MAX_LABEL);
export const holdsText = (field: Field): boolean => most(someValues(field), (text) => /\p{L}/u.test(text));
const holdsWords = (field: Field): boolean => most(someValues(field), (text) => isWordLike(bareWord(text)));
export const namesLoser = words.anyWord('loser rejected unchosen not_chosen dispreferred');
export const namesFoil = words.anyWord('foils? distract[oe]rs? competitor alternative lure filler');

function columnsInTwos(fields: Field[]): Map<string, Two> {
  const sided = fields.filter((field) => sideOf(wordingOf(field)) >= 0);
  const stems = groups(sided, (field) => spaced(wordingOf(field)).replace(SIDE, '').trim().replace(/ +/g, '_'));
  const ordered = stems.map(
    ([stem, all]) => [stem, all.sort((a, b) => sideOf(wordingOf(a)) - sideOf(wordingOf(b)))] as const,
  );
  // word1 and word2 beside word3 are trials, and not sides.
  const hasThird = (stem: string): boolean =>
    fields.some(
      (field) => words.keyOf(wordingOf(field)).replace(/3|c$/, '') === words.keyOf(stem) && /3|c$/i.test(field.name),
    );
  return new Map(
    ordered.flatMap(([stem, all]) =>
      all.length === 2 && sideOf(wordingOf(all[0])) < sideOf(wordingOf(all[1])) && !hasThird(stem)
        ? [[stem, all as Two]]
        : [],
    ),
  );
}

function split(field: Field, isSure: boolean): Two | undefined {
  const isPair = (text: string): boolean => !!pairIn(text, isSure);
  if (field.values.length < PATTERN || !most(someValues(field), isPair)) return undefined;
  return [0, 1].map((side) => mapValues(field, (text) => pairIn(text, isSure)?.[side] ?? '')) as Two;
}

/** Two columns of words whose headings name no side, such as target and foil. A third may be the chosen one. */
function unorderedTwo(table: Export, fields: Field[]): Two | undefined {
  const rows = sampleOf(allRows(table.frame));
  const others = [words.namesParticipant, words.namesTranscription, words.namesGrouping, words.namesSomethingPersonal];
  const texts = fields.filter(
    (field) =>
      field.values.length > PATTERN &&
      holdsWords(field) &&
      !others.some((names) => names(wordingOf(field))) &&
      !areAnswers(tally(field, rows)),
  );
  if (texts.some((field) => sideOf(wordingOf(field)) >= 0)) return undefined;
  const loser = texts.find((field) => namesLoser(wordingOf(field)));
  const [chosen, shown] = [true, false].map((is) =>
    texts.filter(
      (field) =>
        field !== loser && (words.namesChoice(wordingOf(field)) || words.hintsAtRating(wordingOf(field))) === is,
    ),
  );
  if (loser && chosen.length === 1) return [chosen[0], loser];
  const differ = (a: Field, b: Field): boolean => most(rows, (row) => !a.codes[row] || cell(a, row) !== cell(b, row));
  if (shown.length !== 2 || !differ(shown[0], shown[1])) return undefined;
  return (namesFoil(wordingOf(shown[0])) ? shown.toReversed() : shown) as Two;
}

/** The two words of each trial. Where the task is known to be a choice, even “blafe-bnafe” counts as a pair. */
export function findSides(table: Export, { item }: Choices, isSure: boolean): Sides | undefined {
  const { fields } = table.frame;
  const added = fields.filter((field) => !table.isOwn?.(field));
  // In a table that was wide, the other columns are about the person.
  const about = columnsInTwos(table.item ? [] : added);
  const inColumns = (columns: Two): Sides => ({
    ...{ columns, names: columns.map(({ name }) => name) },
    areOrdered: sideOf(wordingOf(columns[0])) + sideOf(wordingOf(columns[1])) === 1,
    about: new Map(
      [...about].flatMap(([stem, two]) => {
        if (two.some((field) => columns.includes(field))) return [];
        return [[stem, sideOf(wordingOf(columns[0])) === 1 ? (two.toReversed() as Two) : two]];
      }),
    ),
  });
  const inOne = (some: (Field | undefined)[], isLoose = false): Sides | undefined => {
    for (const field of some) {
      const columns = field && split(field, isLoose);
      if (columns) return { columns, names: [field.name], areOrdered: true, about: new Map() };
    }
    return undefined;
  };
  const given = [item ?? []].flat().flatMap((name) => fieldNamed(table.frame, name) ?? []);
  if (item) return given.length === 2 ? inColumns(given as Two) : inOne(given.length === 1 ? given : [], isSure);

  const sizeOf = ([, two]: [string, Two]): number => two[0].values.length + two[1].values.length;
  const [best] = narrow(
    [...about].filter(
      ([stem, two]) => sizeOf([stem, two]) > 2 * PATTERN - 1 && two.every(holdsText) && !words.hintsAtRating(stem),
    ),
    [
      ['they are no conditions', ([stem]) => !words.namesGrouping(stem)],
      ['they tell the most items apart', (one, all) => 2 * sizeOf(one) > (max(all, sizeOf) ?? 0)],
      [
        'they are no transcriptions or ids',
        ([stem]) => !words.namesTranscription(stem) && !words.namesOtherNumber(stem),
      ],
      ['they hold words', ([, two]) => two.every(holdsWords)],
      ['they are not files', ([, [{ values }]]) => soundName(values[1]) === values[1]],
    ],
  ).left;
  if (best) return inColumns(best[1]);
  const whole = table.item ? [table.item, table.place] : [fieldNamed(table.frame, 'choices'), ...added];
  const two = table.item ? undefined : unorderedTwo(table, added);
  return inOne(whole) ?? (two && inColumns(two)) ?? (isSure ? inOne(whole, true) : undefined);
}
