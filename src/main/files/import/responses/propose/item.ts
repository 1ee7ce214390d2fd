import { shareOf } from '../../../../engine/collections';
import { isNumber } from '../../numbers';
import * as words from '../../vocabulary';
import { areAnswers } from '../answers';
import { byValue, combinations, determines, type Field, isOneToOne, type Rows, sampleOf, tally } from '../fields';
import { valuesIn, wordingOf } from '../fields';
import { isSoundFile, isWordLike, itemNames, shownText } from '../item-names';
import type { Export } from '../platform';
import { MAX_POINTS, MINOR, most, SLIPS } from '../thresholds';
import { narrow, type Proposed } from './rules';

interface Candidate {
  field: Field;
  names: Field;
  /** What the heading says: 2 for a word, 1 for an item, 0 for nothing, and −1 for something else. */
  heading: number;
  /** 2 if the values are words, 1 if they are other text, and 0 if they are numbers. */
  values: number;
  /** 0 for a column of the researcher's; more for those that are only a resort. */
  resort: number;
}

function headingOf(field: Field): number {
  const heading = wordingOf(field);
  if (words.namesWord(heading)) return 2;
  if ([words.namesGrouping, words.namesBackground, words.namesParticipant].some((names) => names(heading))) return -1;
  if (words.namesTranscription(heading) || words.suggestsItem(heading)) return 1;
  return words.namesSomethingPersonal(heading) || words.namesOtherNumber(heading) ? -1 : 0;
}

/**
 * A log can show “blafe” on one row, and have its rating on a later one that says “How good was it?”. This is the
 * column with each item moved down to its rating.
 */
export function shownBefore(field: Field, rated: Rows, { frame: { source }, layout }: Export): Field | undefined {
  if (layout || valuesIn(field, rated).length > 1) return undefined;
  // A fixation cross can come between the two.
  const isShown = byValue(field, (text) => /[\p{L}\p{N}]/u.test(shownText(text)));
  const codes = new Uint32Array(field.codes.length);
  rated.forEach((row, index) => {
    const isInTrial = (earlier: number): boolean =>
      earlier > (rated[index - 1] ?? -1) && source.codes[earlier] === source.codes[row];
    let earlier = row - 1;
    while (isInTrial(earlier) && !isShown(earlier)) earlier--;
    codes[row] = isInTrial(earlier) ? field.codes[earlier] : 0;
  });
  const moved = { ...field, codes };
  return shareOf(rated, (row) => codes[row] === 0) < SLIPS && valuesIn(moved, rated).length > 1 ? moved : undefined;
}

/** `person` is whatever best tells people apart before the participant is settled. */
export function proposeItem(table: Export, free: Field[], rated: Rows, person: Field): Proposed<Field> {
  if (table.item) return { left: [table.item], evidence: [table.layoutEvidence ?? 'the export keeps it there'] };
  const rows = sampleOf(rated);
  const judged = (field: Field, resort: number, heading = headingOf(field)): Candidate[] => {
    const counts = tally(field, rows);
    if (!most(rows, (row) => field.codes[row] > 0) || (counts.size < 2 && heading < 2 && rows.length > 1)) return [];
    if (heading < 1 && (determines(person, field, rows) || [...counts.keys()].every(isNumber))) return [];
    // “1. blafe” reads like a labeled point of a scale, but no scale has so many.
    const areNumbered = counts.size > MAX_POINTS && most([...counts.keys()], (text) => /\p{L}{2}/u.test(text));
    const names = itemNames(field, rows);
    if (heading < 1 && !areNumbered && areAnswers(tally(names, rows))) return [];
    const texts = valuesIn(names, rows);
    const values = !most(texts, (text) => !isWordLike(text)) ? 2 : Number(most(texts, (text) => /\p{L}/u.test(text)));
    return heading + values > 0 ? [{ field, names, heading, values, resort }] : [];
  };
  const added = free.filter((field) => !table.isOwn?.(field));
  const plain = added.filter((field) => headingOf(field) >= 0).flatMap((field) => judged(field, 0));
  const moved = (field: Field): Field[] => [shownBefore(field, rated, table) ?? []].flat();
  const isMetOnce = ({ field }: Candidate): boolean => combinations(rows, person, field) > (1 - SLIPS) * rows.length;
  const resorts = (): Candidate[] => [
    ...added.flatMap((field) => (headingOf(field) < 0 ? judged(field, 1).filter(isMetOnce) : [])),
    ...(table.itemFallbacks ?? []).flatMap((field, index) => judged(field, 2 + index / free.length, 0)),
    ...added.flatMap((field) => (headingOf(field) < 0 ? [] : moved(field))).flatMap((field) => judged(field, 1)),
  ];
  const areAlike = (a: Candidate, b: Candidate): boolean => isOneToOne(a.names, b.names, rows);
  // A column that only groups another's values, such as the onset, is a property of the item.
  const isPropertyOf = (a: Candidate, b: Candidate): boolean =>
    b.heading >= a.heading &&
    b.values >= a.values &&
    determines(b.field, a.field, rows) &&
    !determines(a.field, b.field, rows);
  const { left, evidence } = narrow(plain.some(({ heading }) => heading > 0) ? plain : [...plain, ...resorts()], [
    ['it is not a property of another column', (one, all) => !all.some((other) => isPropertyOf(one, other))],
    ['its heading names a word', ({ heading, values }) => heading === 2 && values > 0],
    ['it changes from trial to trial', ({ field }) => combinations(rows, person, field) > MINOR * rows.length],
    ['it goes with a heading for items', (one, all) => all.some((other) => other.heading > 0 && areAlike(one, other))],
    ['it holds words', ({ values }) => values === 2],
    ['it is the nearest to the ratings', ({ resort }, all) => all.every((other) => other.resort >= resort)],
    ['it holds text', ({ values }) => values > 0],
  ]);
  // Of columns that tell the same items apart, spellings come before transcriptions, ids, markup and file names.
  const dress = ({ field, heading }: Candidate): number =>
    4 * Number(words.namesTranscription(field.name) || words.namesOtherNumber(field.name)) +
    2 * Number(isSoundFile(field.values[1]) || field.values[1].startsWith('<')) -
    heading;
  const ordered = left.toSorted((a, b) => dress(a) - dress(b));
  const distinct = ordered.filter((one, index) => index === 0 || !areAlike(one, ordered[0]));
  return { left: distinct.map(({ field }) => field), evidence };
}
