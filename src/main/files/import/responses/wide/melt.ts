import { groups, range } from 'd3-array';
import { someNames } from '../../../../../shared/format';
import { HEARD } from '../../../../../shared/project/heard';
import type { Reason } from '../../../../../shared/project/responses';
import { addCount } from '../../../../engine/collections';
import { saysPractice } from '../../vocabulary';
import { areAnswers } from '../answers';
import { cell, derived, expanded, expandedField, type Field, type DataFrame, namesOf, wordingOf } from '../fields';
import type { Export } from '../platform';
import { most, PATTERN } from '../thresholds';
import type { Asked } from './headings';
import { answersOf, findQuestions, holdsCodes, withZeroOrOneApart } from './questions';
import { summaryRows } from './summary-rows';

/** What a platform knows about its wide table. */
export interface Survey {
  /** A response's id. Without one, the rows are numbered. */
  submission?: Field;
  time?: Field;
  reasonAt?: (row: number) => Reason | undefined;
  /** The platform's own columns, which are no questions. */
  isOwn?: (field: Field) => boolean;
  /** Columns that are of no use to anyone, such as timers and display orders. */
  isNoise?: (field: Field) => boolean;
  /** The rows of means and totals, if they are not to be worked out. */
  summaries?: Set<number>;
  /** Sorts the other columns into questions. */
  find?: typeof findQuestions;
}

function rowNames({ length, source }: DataFrame): Field {
  const counts = new Map<number, number>();
  return derived('(each row)', length, (row) => `#${addCount(counts, source.codes[row])}`);
}

/** Columns of typed words, such as “blafe_heard”, each with that of its rating: “blafe” or “blafe_rating”. */
function typedColumns(frame: DataFrame): Map<Field, Field> {
  const { fields } = frame;
  const byName = new Map(fields.map((field) => [field.name.toLowerCase(), field]));
  const pairs = fields.flatMap((field): [Field, Field][] => {
    const [, stem, joint] = /^(.+)([_. ])(?:heard|typed)$/.exec(field.name.toLowerCase()) ?? [];
    const question = stem && (byName.get(stem) ?? byName.get(`${stem}${joint}rating`));
    return question && (field.values.length === 1 || !areAnswers(answersOf(field, frame))) ? [[field, question]] : [];
  });
  return new Map(pairs.length > 1 ? pairs : []);
}

const isNamedByPlace = ({ field, item, shown }: Asked): boolean =>
  !shown && !!field.label && (item.includes(field.name) ? /\d/ : /(^| #)\d+$/).test(item);

function wordsAreMissing(asked: Asked[]): string {
  const names = someNames([...new Set(asked.map(({ item }) => item))], PATTERN);
  return `The export does not give the words, so the items are named after its columns: ${names}. To score them, add an items file with these names in one column and the words in another.`;
}

/** Turns a wide table into the common one, with a row for each cell of each question. Its first field is the headings. */
export function melt(frame: DataFrame, survey: Survey): Export {
  const { submission = rowNames(frame), time, reasonAt, isOwn, isNoise, find = findQuestions } = survey;
  const typed = typedColumns(frame);
  const candidates = frame.fields.filter((field) => !isOwn?.(field) && !isNoise?.(field) && !typed.has(field));
  const asked = withZeroOrOneApart(find(frame, candidates));
  const width = asked.length;
  const origin = new Uint32Array(frame.length * width).map((_, index) => index / width);
  const across = (name: string, textOf: (column: Asked, row: number) => string): Field =>
    derived(name, origin.length, (index) => textOf(asked[index % width], origin[index]));
  const answers = across('(the answers)', ({ field }, row) => cell(field, row));
  const columnOf = origin.map((row, index) => index - row * width);
  const [headings, codes] = [
    derived('(the headings)', width, (at) => asked[at].item),
    derived('(the question codes)', width, (at) => asked[at].field.name),
  ].map((field) => expandedField(field, columnOf));
  const place = asked.some(({ field, item }) => item !== field.name) ? codes : undefined;
  const stimuli = groups(
    asked.flatMap(({ shown = [] }) => [...shown]),
    ([name]) => name,
  );
  const shown = stimuli.map(([name, members]): Field => ({
    ...across(name, ({ shown, item }, row) => (shown?.has(name) ? cell(shown.get(name), row) : shown ? '' : item)),
    ...{ isDerived: false, aliases: members.flatMap(([, field]) => [field.name, wordingOf(field)]) },
  }));

  const typedFor = new Map([...typed].map(([field, question]) => [question, field]));
  const heard =
    typed.size > 0 ? [{ ...across(HEARD, ({ field }, row) => cell(typedFor.get(field), row)), isDerived: false }] : [];
  const used = new Set(asked.flatMap(({ field, shown }) => [field, ...(shown?.values() ?? [])]));
  const others = frame.fields.filter((field) => !used.has(field) && !isNoise?.(field) && !typed.has(field));
  const long = expanded({ ...frame, fields: others }, origin);
  const series = groups(range(width), (column) => asked[column].key).map(([, columns]) => {
    const { name, wording, rounds } = asked[columns[0]];
    const aliases = namesOf(columns.map((column) => asked[column].field));
    const rows: number[] = [];
    for (let row = 0; row < frame.length; row++) for (const column of columns) rows.push(row * width + column);
    return {
      name: name ?? (wording || `${aliases[0]} to ${aliases.at(-1)}`),
      wording,
      field: answers,
      rows,
      aliases,
      rounds,
    };
  });
  const isPractice = asked.map(({ field, wording }) =>
    saysPractice(`${field.name} ${wording.split(' ', PATTERN).join(' ')}`),
  );
  const hasPractice = isPractice.includes(false);
  const summaries = survey.summaries ?? summaryRows(frame, frame.fields[0], [...used]);
  const passedOver = candidates.filter(
    (field) => !used.has(field) && !holdsCodes(field, frame) && areAnswers(answersOf(field, frame)),
  );
  return {
    frame: { ...long, fields: [headings, ...shown, ...(place ? [place] : []), ...heard, ...long.fields] },
    series,
    place,
    item: shown.length > 0 ? undefined : headings,
    itemFallbacks: [headings],
    isOwn: (field) => shown.length > 0 && !shown.includes(field),
    submission: expandedField(submission, origin),
    time: time && long.fields[others.indexOf(time)],
    reasonAt: (index) =>
      (summaries.has(origin[index]) ? 'notRating' : reasonAt?.(origin[index])) ??
      (hasPractice && isPractice[index % width] ? 'practice' : undefined),
    layout: 'participants',
    declared: typed.size > 0 ? { task: 'heard' } : undefined,
    notices: [
      ...(passedOver.length > 0 ? [`Not taken for ratings: ${someNames(passedOver.map(wordingOf))}.`] : []),
      ...(most(asked, isNamedByPlace) ? [wordsAreMissing(asked.filter(isNamedByPlace))] : []),
    ],
  };
}
