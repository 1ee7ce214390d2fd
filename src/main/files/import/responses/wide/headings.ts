import { group, groups, max, maxIndex } from 'd3-array';
import { addCount } from '../../../../engine/collections';
import { keyOf, namesBackground } from '../../vocabulary';
import { type Field, wordingOf } from '../fields';
import { withoutSharedParts } from '../item-names';
import { MINOR, most, PATTERN } from '../thresholds';
import { type Cut, cutOf, findItems } from './template';

/** A column of a wide table, as one question about one item. Columns of one question have the same key. */
export interface Asked extends Cut {
  field: Field;
  /** What the user knows the question by, where that is not its wording. */
  name?: string;
  /** A name for all the blocks that have the same headings. */
  rounds?: string;
  /** The columns that say what was shown, by the name of their family, where the item changes from row to row. */
  shown?: Map<string, Field>;
}

/** A column such as Q7, “How good is this sound?”, whose item has to be called Q7. */
function uncut(field: Field, item = field.name): Asked {
  return { field, item, wording: wordingOf(field), key: keyOf(wordingOf(field)).replace(/\d/g, '') };
}

/** Columns such as word1 and word2, by their trial. Of the numbers in field_12_1, the more varied counts the trials. */
export function families(fields: Field[]): [stem: string, byTrial: Map<number, Field>][] {
  const numbersIn = ({ name }: Field): RegExpExecArray[] => [...name.matchAll(/\d+/g)];
  const numbered = groups(fields, ({ name }) => name.replace(/\d+/g, '0')).flatMap(([, alike]) => {
    const kinds = numbersIn(alike[0]).map((_, place) => new Set(alike.map((field) => numbersIn(field)[place][0])).size);
    return (kinds.length > 0 ? alike : []).map((field) => {
      const { 0: digits, index } = numbersIn(field)[maxIndex(kinds)];
      const stem = field.name.slice(0, index) + field.name.slice(index + digits.length);
      return { field, trial: Number(digits), stem };
    });
  });
  const byStem = groups(numbered, ({ stem }) => stem);
  return byStem.map(([stem, members]) => [stem, new Map(members.map(({ trial, field }) => [trial, field]))]);
}

/** Answers whose items are in other columns with the same numbers, as rating3 is about word3. */
export function pairedByNumber(answers: Field[], stimuli: Field[]): Asked[] {
  const shownIn = families(stimuli).filter(([, { size }]) => size > 1);
  return families(answers).flatMap(([stem, byTrial]) => {
    const asked = [...byTrial].map(([trial, field]) => {
      const shown = shownIn.flatMap(([name, family]) => (family.has(trial) ? [[name, family.get(trial)]] : []));
      return { ...cutOf(field.name, stem), field, shown: new Map(shown as [string, Field][]) };
    });
    return asked.length > 1 && most(asked, ({ shown }) => shown.size > 0)
      ? asked.filter(({ shown }) => shown.size > 0)
      : [];
  });
}

/** Whether anyone answered two of these columns, which copies of a question in different lists rule out. */
function areAnsweredTogether(columns: Asked[]): boolean {
  const codes = columns.map(({ field }) => field.codes);
  return codes.length > 1 && codes[0].some((_, row) => codes.filter((column) => column[row] > 0).length > 1);
}

/**
 * “How good is it?” and “How clear is it?”, asked after sound upon sound, are two questions, and not the items “good”
 * and “clear”.
 */
function withQuestionsApart(members: Asked[]): Asked[] | false {
  const alike = groups(members, ({ field }) => wordingOf(field)).map(([, same]) => same);
  const areRepeated = alike.every((same) => same.length > alike.length && areAnsweredTogether(same));
  if (alike.length < 2 || !members[0].wording || !areRepeated) return false;
  return alike.flatMap((same) => {
    const tagOf = withoutSharedParts(same.map(({ field }) => field.name));
    return same.map(({ field }) => uncut(field, tagOf(field.name)));
  });
}

/** In “blafe, stin, blafe, stin”, the second block may ask something else than the first. */
function withBlocksApart(members: Asked[]): Asked[] | false {
  const items = groups(members, ({ item }) => item);
  if (items.length < 2 || !most(items, ([, same]) => areAnsweredTogether(same))) return false;
  const seen = new Map<string, number>();
  const { wording } = members[0];
  const named = (name: string): string => (wording ? `${wording} (${name})` : name);
  return members.map((member) => {
    const name = named(`block ${addCount(seen, member.item)}`);
    return { ...member, key: name, name, rounds: named('all blocks') };
  });
}

/** Skill1 to Skill4 and word1 to word6 are two questions, while blafe1, blafe2, stin1 and so on are items. */
function withStemsApart(members: Asked[]): Asked[] | false {
  const stems = groups(members, ({ item }) => /^(\p{L}{2,})\P{L}?\d+$/u.exec(item)?.[1] ?? '');
  const sizes = stems.flatMap(([stem, { length }]) => (stem && length > 1 ? [length] : []));
  if (members[0].wording || stems.length < 2 || (max(sizes) ?? 0) <= Math.max(sizes.length, PATTERN)) return false;
  if (!most(members, ({ item }) => /\d$/.test(item))) return false;
  return stems.flatMap(([stem, same]) =>
    same.map((one) => ({ ...one, ...cutOf(one.item, stem && `${stem}…`), rounds: '(the numbered columns)' })),
  );
}

/** like_blafe, like_stin, know_blafe and know_stin are two questions about each word, whichever part comes first. */
function withMeasuresApart(members: Asked[]): Asked[] | false {
  const pairs = new Map(
    members.flatMap((one) => (/^\p{L}{2,}[_.]\p{L}+$/u.test(one.item) ? [[one, one.item.split(/[_.]/)]] : [])),
  );
  const [first, second] = [0, 1].map((side) => new Set([...pairs.values()].map((pair) => pair[side])).size);
  if (members[0].wording || Math.min(first, second) < 2 || first * second > pairs.size) return false;
  return members.map((one) => {
    const [measure, item] = (first < second ? pairs.get(one) : pairs.get(one)?.toReversed()) ?? [];
    return item ? { ...one, ...cutOf(item, `${measure} …`) } : one;
  });
}

/**
 * Headings such as “Who did you see?” and “The dog barked.” are the items of one question, though they share no
 * wording.
 */
function withSentencesJoined(headings: Asked[], answered: Set<Field>): Asked[] {
  const alike = group(headings, ({ key }) => key);
  const sizeOf = ({ key }: Asked): number => alike.get(key)?.length ?? 0;
  const loose = headings.filter(
    (one) =>
      sizeOf(one) <= Math.max(2, MINOR * headings.length) &&
      /\S \S+ \S|\p{L}[.?!。]$/u.test(wordingOf(one.field)) &&
      !/ - |\]$/.test(wordingOf(one.field)) &&
      answered.has(one.field),
  );
  // Questions about the participant come before the sentences or after them.
  const isItem = ({ field }: Asked): boolean => !namesBackground(wordingOf(field));
  const sentences = new Set(loose.slice(loose.findIndex(isItem), loose.findLastIndex(isItem) + 1));
  if (sentences.size <= Math.max(PATTERN, ...headings.map((one) => (sentences.has(one) ? 0 : sizeOf(one)))))
    return headings;
  return headings.map((one) =>
    sentences.has(one) ? { ...one, ...cutOf(wordingOf(one.field), '…'), name: '(the sentences)' } : one,
  );
}

/** Finds the item and the question of each column. */
export function cutHeadings(fields: Field[], answered: Set<Field>): Asked[] {
  const cuts = findItems(fields.map(wordingOf));
  const headings = fields.map((field, index): Asked => ({ ...uncut(field), ...cuts[index] }));
  return groups(withSentencesJoined(headings, answered), ({ key }) => key).flatMap(
    ([, members]) =>
      withQuestionsApart(members) ||
      withBlocksApart(members) ||
      withStemsApart(members) ||
      withMeasuresApart(members) ||
      members,
  );
}
