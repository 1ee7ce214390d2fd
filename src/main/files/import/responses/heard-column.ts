import { HEARD } from '../../../../shared/project/heard';
import type { Choices } from '../../../../shared/ratings/choices';
import { shareOf } from '../../../engine/collections';
import { anyWord } from '../vocabulary';
import { cell, determines, type Field, fieldFrom, fieldNamed, namesOf, type Rows, sampleOf, valuesIn } from './fields';
import type { Mapping } from './mapping';
import { isWide } from './platform';

const namesTyped = anyWord('heard typed dictation transcribed percept perceived');
/** These could as well head a comment, so the texts must also look like the items. */
const mayNameTyped = anyWord(
  'response answer text textbox input entry spelling transcription wrote written repetition',
);

const WORD = /^[/[]?[\p{L}\p{M}ˈˌ'’.-]{1,25}( [\p{L}\p{M}'’]{1,25})?[/\]]?$/u;
const WORDLIKE_SHARE = 0.8;
/** By chance about one text in ten starts or ends as its item does. */
const ALIKE_SHARE = 0.5;

/** A log has the typed word on a row of its own, before its rating. This copies it down to the rating's row. */
function onRatedRows(field: Field, { participant, table }: Mapping, rows: Rows): Field {
  if (valuesIn(field, sampleOf(rows)).length > 0) return field;
  const [isRated, people] = [new Set(rows), participant.names.codes];
  let pending = '';
  return fieldFrom(field.name, table.frame.length, (row) => {
    if (isRated.has(row - 1) || people[row] !== people[row - 1]) pending = '';
    return (pending = cell(field, row) || pending);
  });
}

const areWords = (texts: string[]): boolean => shareOf(texts, (text) => WORD.test(text)) >= WORDLIKE_SHARE;

/** A log's other questions that were answered with words. They can share their column with the ratings. */
function typedQuestions({ table, scales }: Mapping): Field[] {
  const [series, ratings] = [isWide(table) ? [] : (table.series ?? []), namesOf(scales.flat())];
  return series
    .filter(({ name, field, rows }) => !ratings.includes(name) && areWords(valuesIn(field, sampleOf(rows))))
    .map(({ name, field, rows }) => {
      const own = new Set(rows);
      return { ...field, name, codes: field.codes.map((code, row) => (own.has(row) ? code : 0)) };
    });
}

/** The column with what listeners typed: the one that the user names, or else one that evidently is. */
export function findHeard(mapping: Mapping, free: Field[], rated: Rows, choices: Choices): Field | undefined {
  const { table, item, participant } = mapping;
  if (table.task || choices.heard === '') return undefined;
  const questions = typedQuestions(mapping);
  const name = choices.heard ?? (choices.task === 'heard' ? HEARD : undefined);
  const column = name === undefined ? undefined : fieldNamed(table.frame, name);
  const hasRatings = mapping.scales.flat().some(({ field }) => field.name === column?.name);
  if (column && !hasRatings) return onRatedRows(column, mapping, rated);

  const rows = sampleOf(rated);
  const isEvident = (field: Field): boolean => {
    const texts = valuesIn(field, rows);
    const isAlike = (row: number): boolean =>
      [0, -1].some((end) => cell(field, row).at(end)?.toLowerCase() === cell(item.names, row).at(end)?.toLowerCase());
    return (
      // More kinds of answer than “Have you heard this word before?” gets, and not one for each item or person.
      texts.length > Math.max(3, valuesIn(item.names, rows).length / 2) &&
      areWords(texts) &&
      ![item, participant].some(({ names }) => determines(names, field, rows)) &&
      (namesTyped(field.name) || shareOf(rows, isAlike) >= ALIKE_SHARE)
    );
  };
  const headed = [namesTyped, mayNameTyped].flatMap((names) => free.filter(({ name }) => names(name)));
  const candidates = [...(column ? [] : headed), ...questions].map((field) => onRatedRows(field, mapping, rated));
  return candidates.find(isEvident) ?? (column && candidates.at(0));
}
