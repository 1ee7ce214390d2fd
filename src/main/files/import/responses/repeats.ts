import { least, sum } from 'd3-array';
import { formatCount, quoted, someNames } from '../../../../shared/format';
import { type Answer, type Choices, choiceAmong, type Question } from '../../../../shared/ratings/choices';
import { isNumber } from '../numbers';
import * as words from '../vocabulary';
import { combinations, determines, type Field, namesOf, type Rows, sampleOf } from './fields';
import { valuesIn, where, wordingOf } from './fields';
import { isWordLike, joinsRecordings } from './item-names';
import { type Answered, isNobody } from './mapping';
import type { Export } from './platform';
import type { Proposal } from './propose';
import { foldersOf } from './propose/group';
import { partName } from './propose/rating';
import { MAX_LABEL, MAX_POINTS, MINOR, most, PATTERN, SAMPLE_SIZE, SLIPS } from './thresholds';

const namesRepetition = words.anyWord('rep reps repeat repetition replication retest');
const namesPlace = words.anyWord('trials? order position index row');
export const isText = (field: Field): boolean => most(field.values.slice(1, MAX_LABEL), (text) => !isNumber(text));

/**
 * Columns that show one item to be several stimuli: “ipa” with two values for “blafe”, or “condition” with two for item
 * 7.
 */
export function changingStimuli({ table, item, participant }: Proposal, rows: Rows): Field[] {
  const areCodes = most(valuesIn(item.names, rows), (name) => /\d/.test(name) && !isWordLike(name));
  const isStimulus = (field: Field, heading = wordingOf(field)): boolean =>
    (table.layout === 'long' &&
      (words.notationNamed(heading) === 'ipa' || (areCodes && /^list[ea]?$/i.test(heading)))) ||
    (areCodes &&
      (/^([ck]ond|bedingung)/i.test(heading) || (words.suggestsItem(heading) && isText(field))) &&
      !determines(participant.names, field, rows));
  const free = table.frame.fields.filter(
    (field) => !table.isOwn?.(field) && !namesOf(item.columns).includes(field.name),
  );
  const filledIn = ({ codes }: Field): Rows => where(rows, (row) => codes[row] > 0);
  return free.filter((field) => isStimulus(field) && !determines(item.names, field, filledIn(field)));
}

/** Times, other answers and a trial's number differ between repeats too, but say nothing about them. */
function mayTellApart(field: Field, table: Export): boolean {
  const [heading, { length }, isOwn] = [wordingOf(field), field.values, !field.isDerived && table.isOwn?.(field)];
  const isAnswer = words.hintsAtRating(heading) && !words.namesQuestion(heading);
  if (field === table.place) return !!table.layout;
  if (isAnswer || words.namesTime(heading) || /date/i.test(heading)) return false;
  if (isText(field)) return length <= (isOwn ? MAX_POINTS : table.frame.length / 2 + 1);
  return !isOwn && !namesPlace(heading) && (length <= MAX_POINTS || words.suggestsItem(heading));
}

/** The columns that tell apart a person's ratings of one item: those that do so alone, or else a set that does. */
function tellersOf(fields: Field[], repeatsWith: (...more: Field[]) => number): Field[][] {
  const all = repeatsWith();
  const alone = fields.filter((field) => repeatsWith(field) <= SLIPS * all);
  if (alone.length > 0) return alone.sort((a, b) => a.values.length - b.values.length).map((field) => [field]);
  const found: Field[] = [];
  while (found.length < PATTERN && repeatsWith(...found) > SLIPS * all) {
    const next = least(fields, (field) => repeatsWith(...found, field));
    if (!next || repeatsWith(...found, next) > (1 - MINOR) * repeatsWith(...found)) break;
    found.push(next);
  }
  return repeatsWith(...found) < all / 2 ? [found] : [];
}

/** The ratings with each value of a column can be taken alone, or each as a scale. */
export function partsOffered(field: Field, series: Answered[], rows: Rows): Answer[] {
  const values = valuesIn(field, rows);
  const parts = values.map((value) => series.map((one) => partName(one, field, value)));
  const each: Answer = { label: `A scale for each ${quoted(field.name)}`, choices: { ratings: parts.flat() } };
  const alone = parts.map((ratings, at): Answer => ({ label: `Only ${quoted(values[at])}`, choices: { ratings } }));
  return parts.length > 1 ? [...alone, each] : alone;
}

/**
 * A column that tells repeats apart can hold the question (“good”, “funny”), part of the item (“singular”, “plural”) or
 * part of the participant (“site”).
 */
function meaningsOf(teller: Field[], proposal: Proposal, series: Answered[], rows: Rows): Answer[] {
  const { item, participant } = proposal;
  const [[field, more], label] = [teller, someNames(namesOf(teller))];
  const isItem = !more && field !== item.wording && determines(field, item.names, rows);
  const items = new Set(namesOf(isItem ? teller : [...item.columns, ...teller, ...changingStimuli(proposal, rows)]));
  const people = namesOf([...participant.columns.filter((column) => !isNobody(column)), ...teller]);
  const answers = more || field.values.length > MAX_POINTS ? [] : partsOffered(field, series, rows);
  answers.push({ label: `Different items, by ${label}`, choices: { item: [...items] } });
  if (field !== item.wording)
    answers.push({ label: `Different people, by ${label}`, choices: { participant: people } });
  // A choice or a decision has no second scale, and its items are read by rules of its own.
  return proposal.table.task ? answers.filter(({ choices }) => choices.participant) : answers;
}

/** One participant seldom rates one item twice on one scale. This asks where many do, and something says why. */
export function repeatsIn(proposal: Proposal, series: Answered[], { sameCode }: Choices): Question | undefined {
  const { table, participant, item, scales } = proposal;
  const [{ fields, source }, { codes }, [{ isRetest, field: answers }]] = [table.frame, participant.names, series];
  // A sample of people, and not of rows, keeps each one's repeats together.
  const stride = Math.ceil(sum(series, ({ answered }) => answered.length) / SAMPLE_SIZE);
  const ofSome = series.flatMap(({ answered }) =>
    answered.filter((row) => (codes[row] - codes[answered[0]]) % stride === 0),
  );
  const rows = sampleOf(ofSome, 2 * SAMPLE_SIZE);
  // Several recordings of a word, counted repetitions and declared sessions are meant to repeat it.
  const recordings = item.columns.filter((field) => joinsRecordings(field, item.names, rows));
  const meant = [
    ...recordings,
    ...fields.filter((field) => namesRepetition(wordingOf(field))),
    ...(sameCode ? [source] : []),
  ];
  const repeatsWith = (...more: Field[]): number =>
    rows.length - combinations(rows, participant.names, item.names, ...meant, ...more);
  const repeats = repeatsWith();
  // The same rows in another file are a copy, which is imported once.
  if (repeats <= SLIPS * rows.length || (repeatsWith(source) === 0 && repeatsWith(answers) === repeats))
    return undefined;

  const mapped = [
    ...namesOf([...scales.flat().map(({ field }) => field), ...item.columns]),
    ...(table.task?.used ?? []),
  ];
  const others = fields.filter((field) => !mapped.includes(field.name) && mayTellApart(field, table));
  const possible = [...others, item.wording ?? [], foldersOf(table.frame)].flat();
  const asking = possible.filter((field) => words.namesQuestion(wordingOf(field)));
  const tellers = tellersOf(isRetest ? asking : possible, repeatsWith).slice(0, PATTERN);
  const retest = { label: 'A retest: keep every rating', choices: { repeats: true } };
  const some = `${formatCount(repeats)} of ${formatCount(rows.length)}${stride > 1 ? ' sampled' : ''}`;
  const text = `${some} ratings repeat an item for the same participant`;
  if (tellers.length === 0) {
    const isImplausible = !isRetest && !table.task && repeatsWith(source) >= (1 - MINOR) * rows.length;
    return isImplausible
      ? choiceAmong('item', `${text}, so the item may be among`, namesOf(fields), [retest])
      : undefined;
  }
  const [names, values] = [namesOf(tellers.flat()), valuesIn(tellers[0][0], rows)];
  return {
    about: 'repeats',
    text: `${text}, and ${someNames(names)} can tell the repeats apart (${someNames(values, PATTERN)}). What are they?`,
    answers: [...tellers.flatMap((teller) => meaningsOf(teller, proposal, series, rows)), retest],
  };
}
