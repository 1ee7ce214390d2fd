import { groups, max, subset } from 'd3-array';
import * as words from '../../vocabulary';
import { areAnswers, isNoAnswer, movesOn, statedNumber } from '../answers';
import { allRows, byValue, cell, combinations, determines, type Field, lastOfEach, type Rows } from '../fields';
import { sampleOf, tally, valuesIn, where, wordingOf } from '../fields';
import type { Answered } from '../mapping';
import { type Export, isWide, type Series } from '../platform';
import { CLEAR_LEAD, MAX_LABEL, MAX_POINTS, MINOR } from '../thresholds';
import { narrow, type Proposed, type Rule } from './rules';

/** The participant and the item. */
type Keys = [Field, Field];

export function answeredIn(series: Series, isLive: (row: number) => boolean): Answered {
  const hasAnswer = byValue(series.field, (text) => !isNoAnswer(text));
  const answered = where(series.rows, (row) => hasAnswer(row) && isLive(row));
  return { ...series, answered, counts: tally(series.field, sampleOf(answered)) };
}

export function columnSeries({ frame, trials }: Export, fields = frame.fields): Series[] {
  const rows = lastOfEach(allRows(frame), fields.length > 0 ? trials : undefined);
  return fields.map((field) => ({
    ...{ name: field.name, wording: wordingOf(field), field, rows },
    ...{ isColumn: true, isSlider: /slider/i.test(field.name) },
  }));
}

/** What could be the ratings: the platform's answers, and the columns that the researcher or a script added. */
export function ratingCandidates(table: Export, isLive: (row: number) => boolean): Answered[] {
  const { series, frame } = table;
  const mayHoldRatings = (field: Field): boolean => {
    const heading = wordingOf(field);
    const isHinted = words.hintsAtRating(heading);
    if (series && (isWide(table) || !isHinted || table.isOwn?.(field))) return false;
    if (words.namesRating(heading) && words.namesTransform(heading)) return !words.namesTime(heading);
    const others = [words.namesOtherNumber, words.namesParticipant, words.mayNameParticipant, words.namesWord];
    return !others.some((names) => names(heading)) && (isHinted || !words.suggestsItem(heading));
  };
  const isPlausible = ({ answered, counts, isColumn, wording }: Answered): boolean =>
    answered.length > 0 &&
    (areAnswers(counts) ||
      (isColumn && words.namesRating(wording)) ||
      (counts.size <= MAX_POINTS && (!isColumn || words.suggestsRating(wording))));
  const added = frame.fields.filter((field) => !series?.some((one) => one.field.name === field.name));
  const all = [...(series ?? []), ...columnSeries(table, added.filter(mayHoldRatings))];
  return all.map((one) => answeredIn(one, isLive)).filter(isPlausible);
}

export const size = ({ answered }: Answered): number => answered.length;
const varies = ({ counts }: Answered): boolean => [...counts.keys()].filter((text) => !movesOn(text)).length > 1;
const isAside = ({ wording }: Answered): boolean =>
  words.saysPractice(wording.slice(0, MAX_LABEL)) || (wording.split(' ').length <= 2 && words.namesTime(wording));
const isBackground = ({ wording }: Answered): boolean => words.asksAboutPerson(wording);
const isNamedRating = ({ wording }: Answered): boolean => wording.length < MAX_LABEL && words.namesRating(wording);

export const hasManyAnswers: Rule<Answered> = [
  'it has many answers',
  (one, all) => size(one) > MINOR * (max(all, size) ?? 0),
];
export const isLoggedAsAnswer: Rule<Answered> = ['the platform logs answers in it', ({ isColumn }) => !isColumn];

function rulesFor(keys: Field[]): Rule<Answered>[] {
  const describes = ({ field, answered }: Answered, key: Field): boolean =>
    2 * valuesIn(key, answered).length <= answered.length && determines(key, field, answered);
  const isHinted = (one: Answered): boolean => words.hintsAtRating(one.wording);
  return [
    ['it is not about practice or time', (one) => !isAside(one)],
    // A question about words can mention a native speaker too, but it is asked more often.
    [
      'it is not about the person',
      (one, all) =>
        !isBackground(one) || size(one) > (max(all, (other) => (isBackground(other) ? 0 : size(other))) ?? 0),
    ],
    ['its answers vary', varies],
    ['it is not transformed', ({ isColumn, wording }) => !isColumn || !words.namesTransform(wording)],
    ['it is no property of the item or the person', (one) => isHinted(one) || !keys.some((key) => describes(one, key))],
    hasManyAnswers,
    ['the platform logs answers like ratings in it', ({ isColumn, counts }) => !isColumn && areAnswers(counts)],
    ['it is named as a rating', isNamedRating],
    isLoggedAsAnswer,
    ['it is named as a response', (one) => !!one.isColumn && isHinted(one)],
    ['its answers look like ratings', ({ counts }) => areAnswers(counts)],
    ['it has by far the most answers', (one, all) => CLEAR_LEAD * size(one) > (max(all, size) ?? 0)],
  ];
}

/** How many of their combinations of these columns' values two series have in common. */
function shared({ answered: a }: Answered, { answered: b }: Answered, ...keys: Field[]): number {
  if (a === b) return combinations(a, ...keys);
  return combinations(a, ...keys) + combinations(b, ...keys) - combinations(a.concat(b), ...keys);
}

/** Whether two series can be lists or blocks of one scale: they seldom have one person rate one item in both. */
function fitTogether(a: Answered, b: Answered, keys: Keys): boolean {
  const [first, second] = [a, b].map(({ counts }) => (max(counts.keys(), statedNumber) ?? 0) <= MAX_POINTS);
  return a.part === b.part && first === second && shared(a, b, ...keys) <= MINOR * Math.min(size(a), size(b));
}

/** Wordings ask the same if one only adds to the other, as “Now rate” does to “Rate”, and slider_2 to slider. */
function askTheSame(a: Answered, b: Answered): boolean {
  const [shorter, longer] = [a, b]
    .map(({ wording }) => new Set(words.wordsOf(wording).match(/\p{L}{2,}/gu)))
    .sort((one, other) => one.size - other.size);
  return subset(shorter, longer) && (shorter.size > 0 || longer.size === 0) && !words.suggestsPractice(b.wording);
}

export function scalesOf(series: Answered[], keys: Keys): Answered[][] {
  const scales: Answered[][] = [];
  for (const one of series)
    if (!scales.find((scale) => scale.every((other) => fitTogether(one, other, keys)))?.push(one)) scales.push([one]);
  return scales;
}

/** The likeliest series. Once the keys are known, `blocks` has it and its other blocks or lists. */
export function proposeRating(
  table: Export,
  candidates: Answered[],
  keys?: Keys,
): Proposed<Answered> & { blocks: Answered[] } {
  const { left, evidence } = narrow(candidates, rulesFor(keys ?? []));
  const [best, ...rivals] = left.toSorted((a, b) => size(b) - size(a));
  if (!keys || !best) return { left: [best], evidence, blocks: [] };
  const others = candidates.filter((other) => other !== best && !isAside(other) && !other.isColumn === !best.isColumn);
  // A small series still counts if it is all that some people gave, as when only two had list C.
  const lists = others.filter((other) => varies(other) && areAnswers(other.counts) && !shared(best, other, keys[0]));
  // In a log, a short loop is a warm-up.
  const isLong = (other: Answered): boolean => varies(other) && CLEAR_LEAD * size(other) > size(best);
  const blocks = others.filter(
    (other) =>
      (isWide(table) || isLong(other) || lists.includes(other)) &&
      askTheSame(best, other) &&
      fitTogether(best, other, keys),
  );
  // test1 to test9 and filler1 to filler2 were set apart by a guess, so neither is dropped unasked.
  const kin = others.filter(({ rounds }) => isWide(table) && rounds && rounds === best.rounds);
  const open = [...new Set([...rivals, ...lists, ...kin])].filter((other) => !blocks.includes(other));
  return { left: [best, ...open], evidence, blocks: [best, ...blocks] };
}

/** Rounds of a question over the same items can be a retest or ask different things, so joining them is only offered. */
export function retestsOf(candidates: Answered[], keys: Keys): Answered[] {
  return groups(candidates, ({ rounds }) => rounds).flatMap(([name, all]) => {
    const rounds = all.filter((round) => CLEAR_LEAD * size(round) >= (max(all, size) ?? 0));
    if (!name || scalesOf(rounds, keys).length < 2) return [];
    const inOrder = (part: 'rows' | 'answered'): Rows => rounds.flatMap((round) => round[part]).sort((a, b) => a - b);
    const aliases = rounds.flatMap((round) => round.aliases ?? []);
    return [{ ...rounds[0], name, aliases, rows: inOrder('rows'), answered: inOrder('answered'), isRetest: true }];
  });
}

/** The series that a name picks: by its own name, by a column that holds it, or by part of its name. */
export function seriesNamed<S extends Series>(all: S[], name: string): S[] {
  const key = words.keyOf(name);
  const isIt = (text: string): boolean => words.keyOf(text) === key;
  const tests: ((series: S) => boolean)[] = [
    (series) => series.name === name,
    ({ name, field, rounds = name, aliases = [] }) =>
      [name, field.name, wordingOf(field), rounds, ...aliases].some(isIt),
    ({ aliases = [] }) => aliases.some((alias) => alias.split(/[_[]/).some(isIt)),
    (series) => series.name !== series.field.name && words.keyOf(series.name).includes(key),
  ];
  return tests.map((test) => all.filter(test)).find(({ length }, rank) => length > 0 && (key || rank === 0)) ?? [];
}

export function partName({ name }: Series, field: Field, value: string): string {
  return `${name} (${words.namesQuestion(wordingOf(field)) ? '' : `${field.name}: `}${value})`;
}

/** The rows of a series that have one value in another column, picked by `partName` or by that value alone. */
export function partsNamed(all: Series[], fields: Field[], name: string): Series[] {
  const labeled = fields.filter(({ values }) => values.length <= MAX_LABEL);
  return all.flatMap((series) =>
    labeled.flatMap((field) => {
      const isAlone = (value: string): boolean => words.namesQuestion(wordingOf(field)) && value === name;
      const part = field.values.find((value) => partName(series, field, value) === name || isAlone(value));
      if (part === undefined) return [];
      const rows = series.rows.filter((row) => cell(field, row) === part);
      return [{ ...series, name: partName(series, field, part), rounds: undefined, part, rows }];
    }),
  );
}
