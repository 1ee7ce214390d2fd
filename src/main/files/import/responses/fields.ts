import { range } from 'd3-array';
import { cached, oncePer } from '../../../engine/memoize';
import { Dictionary } from '../columns';
import type { NumberClues } from '../numbers';
import { keyOf } from '../vocabulary';
import { SAMPLE_SIZE } from './thresholds';

/** A column that holds each distinct text once, so that a million rows cost little more than their distinct values. */
export interface Field {
  name: string;
  /** The researcher's own words for it, where the platform heads it otherwise: a question's text, or a bare name. */
  label?: string;
  /** Other names by which the user may know it. */
  aliases?: string[];
  /** Blafe made it, so its name says nothing about the study. */
  isDerived?: boolean;
  /** The first is always ''. */
  readonly values: readonly string[];
  /** By row, an index into `values`. */
  readonly codes: Uint32Array;
}

/** The rows of one or more files, joined by column name. */
export interface DataFrame {
  length: number;
  fields: Field[];
  /** Each row's file or sheet, and its number there. */
  source: Field;
  rowNumbers: Uint32Array;
  numbers: NumberClues;
}

export type Rows = readonly number[];

export const wordingOf = (field: Field): string => (field.isDerived ? '' : field.label || field.name);
export const namesOf = (named: { name: string }[]): string[] => named.map(({ name }) => name);
export const cell = (field: Field | undefined, row: number): string => (field ? field.values[field.codes[row]] : '');
export const allRows = oncePer(({ length }: DataFrame): Rows => range(length));

export const placeIn = ({ source, rowNumbers }: DataFrame, row: number): { file: string; row: number } => ({
  file: cell(source, row),
  row: rowNumbers[row],
});

export function fieldFrom(name: string, length: number, textAt: (row: number) => string): Field {
  const dictionary = new Dictionary();
  const codes = new Uint32Array(length);
  for (let row = 0; row < length; row++) codes[row] = dictionary.codeOf(textAt(row));
  return { name, values: dictionary.values, codes };
}

export const derived: typeof fieldFrom = (...parts) => ({ ...fieldFrom(...parts), isDerived: true });

/** `numbers[index]` for each index. A loop is several times faster than a typed array's `map`. */
export function gathered(
  numbers: ArrayLike<number>,
  indexes: Uint32Array,
  found: Uint32Array = new Uint32Array(indexes.length),
): Uint32Array {
  for (let at = 0; at < found.length; at++) found[at] = numbers[indexes[at]];
  return found;
}

export function mapValues(field: Field, change: (value: string) => string): Field {
  const texts = field.values.map((text) => text && change(text));
  if (texts.every((text, code) => text === field.values[code])) return { ...field };
  const changed = fieldFrom(field.name, texts.length, (code) => texts[code]);
  const areDistinct = changed.values.length === texts.length;
  return { ...field, values: changed.values, codes: areDistinct ? field.codes : gathered(changed.codes, field.codes) };
}

/** Empties the cells that hold a platform's sign for nothing. */
export function without(field: Field, sign: string): Field {
  return field.values.includes(sign) ? mapValues(field, (text) => (text === sign ? '' : text)) : field;
}

/** Gives an empty cell the text above it, within a stretch of rows such as a file or a trial. */
export function filledDown(field: Field, stretch: Uint32Array): Field {
  const codes = field.codes.slice();
  for (let row = 1; row < codes.length; row++) if (stretch[row] === stretch[row - 1]) codes[row] ||= codes[row - 1];
  return { ...field, codes };
}

/** Asks once per distinct value, and gives the answer by row. */
export function byValue<T>(field: Field | undefined, ask: (value: string) => T): (row: number) => T {
  const answers = (field?.values ?? ['']).map(ask);
  const codes = field?.codes;
  return codes ? (row) => answers[codes[row]] : () => answers[0];
}

/** Several columns as one. */
export function joined(length: number, fields: (Field | undefined)[], joint = ' '): Field {
  const given = fields.filter((field) => field !== undefined);
  const textAt = (row: number): string => given.flatMap((field) => cell(field, row) || []).join(joint);
  return given.length === 1 ? given[0] : derived(namesOf(given).join(' + '), length, textAt);
}

/** By row, the first of these columns that is filled. */
export function firstFilledOf(name: string, length: number, fields: Field[]): Field {
  const filledAt = (row: number): Field | undefined => fields.find(({ codes }) => codes[row] > 0);
  return fields.length === 1 ? { ...fields[0], name } : fieldFrom(name, length, (row) => cell(filledAt(row), row));
}

/** Numbers the stretches of rows in which all these columns stay the same, such as the events of one trial. */
export function stretches(length: number, fields: (Field | undefined)[]): Uint32Array {
  const columns = fields.flatMap((field) => (field ? [field.codes] : []));
  const numbers = new Uint32Array(length);
  for (let row = 1; row < length; row++)
    numbers[row] = numbers[row - 1] + Number(columns.some((codes) => codes[row] !== codes[row - 1]));
  return numbers;
}

export function lastOfEach(rows: Rows, stretch?: Uint32Array): Rows {
  return stretch ? rows.filter((row, index) => stretch[row] !== stretch[rows[index + 1]]) : rows;
}

/** The field with row `origin[i]` as its row i. It is copied only when it is first read. */
export function expandedField(field: Field, origin: Uint32Array): Field {
  let codes: Uint32Array | undefined;
  return {
    ...field,
    get codes() {
      return (codes ??= gathered(field.codes, origin));
    },
  };
}

export function expanded(frame: DataFrame, origin: Uint32Array): DataFrame {
  const [source, ...fields] = [frame.source, ...frame.fields].map((field) => expandedField(field, origin));
  return { ...frame, length: origin.length, fields, source, rowNumbers: gathered(frame.rowNumbers, origin) };
}

/** Ten stretches of rows from all over the table: neighbors show what stays the same, and distant rows what varies. */
export function sampleOf(rows: Rows, size = SAMPLE_SIZE): Rows {
  if (rows.length <= size) return rows;
  const starts = range(0, rows.length, Math.ceil(rows.length / 10));
  return ([] as number[]).concat(...starts.map((start) => rows.slice(start, start + size / 10)));
}

/** How often each value other than '' occurs, in the order of first appearance. */
export function tally({ codes, values }: Field, rows: Rows): Map<string, number> {
  const counts = new Uint32Array(values.length);
  const seen: number[] = [];
  for (let at = 0; at < rows.length; at++) if (counts[codes[rows[at]]]++ === 0) seen.push(codes[rows[at]]);
  return new Map(seen.filter(Boolean).map((code) => [values[code], counts[code]]));
}

export const valuesIn = (field: Field, rows: Rows): string[] => [...tally(field, rows).keys()];

/** Like `filter`, but it gives the same list where all rows pass, which is usual and spares a copy. */
export function where(rows: Rows, test: (row: number) => boolean): Rows {
  let at = 0;
  while (at < rows.length && test(rows[at])) at++;
  if (at === rows.length) return rows;
  const passing = rows.slice(0, at);
  while (++at < rows.length) if (test(rows[at])) passing.push(rows[at]);
  return passing;
}

/** The rows by their value, '' included. */
export function splitBy({ codes, values }: Field, rows: Rows): [string, Rows][] {
  if (rows.length > 0 && rows.every((row) => codes[row] === codes[rows[0]])) return [[values[codes[rows[0]]], rows]];
  const parts = new Map<number, number[]>();
  for (const row of rows) if (!parts.get(codes[row])?.push(row)) parts.set(codes[row], [row]);
  return [...parts].map(([code, part]) => [values[code], part]);
}

/** Whether rows that agree in `key` always agree in `field`. */
export function determines(key: Field, field: Field, rows: Rows): boolean {
  const seen = new Int32Array(key.values.length).fill(-1);
  const [keys, codes] = [key.codes, field.codes];
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    if (seen[keys[row]] < 0) seen[keys[row]] = codes[row];
    else if (seen[keys[row]] !== codes[row]) return false;
  }
  return true;
}

export const isOneToOne = (a: Field, b: Field, rows: Rows): boolean => determines(a, b, rows) && determines(b, a, rows);

/** How many different combinations of these columns' values the rows have. */
export function combinations(rows: Rows, ...fields: Field[]): number {
  const keys = new Float64Array(rows.length);
  let size = 1;
  for (const { codes, values } of fields) {
    if (size * values.length > Number.MAX_SAFE_INTEGER) {
      const numbers = new Map<number, number>();
      keys.forEach((key, at) => (keys[at] = cached(numbers, key, () => numbers.size)));
      size = numbers.size;
    }
    for (let at = 0; at < keys.length; at++) keys[at] = keys[at] * values.length + codes[rows[at]];
    size *= values.length;
  }
  // Sorting is slower than ticking off, unless the possible combinations far outnumber the rows.
  if (size > 64 * keys.length) return keys.sort().reduce((count, key, at) => count + Number(key !== keys[at - 1]), 0);
  const isSeen = new Uint8Array(size);
  let count = 0;
  for (let at = 0; at < keys.length; at++) {
    count += 1 - isSeen[keys[at]];
    isSeen[keys[at]] = 1;
  }
  return count;
}

/** The first of these columns that the frame has. */
export function fieldNamed({ fields }: Pick<DataFrame, 'fields'>, ...names: (string | undefined)[]): Field | undefined {
  for (const name of names) {
    if (!name) continue;
    const isIt = (text?: string): boolean => !!text && keyOf(text) === keyOf(name);
    const field =
      fields.find((field) => field.name === name) ??
      fields.find((field) => isIt(field.name)) ??
      fields.find(({ label, aliases = [] }) => [label, ...aliases].some(isIt));
    if (field) return field;
  }
  return undefined;
}

export function scoreFields(frame: DataFrame, { scoreColumns = [] }: { scoreColumns?: string[] }): Field[] {
  return scoreColumns.flatMap((name) => fieldNamed(frame, name) ?? []);
}

export const fieldsNamed = (frame: DataFrame, ...names: string[]): (Field | undefined)[] =>
  names.map((name) => fieldNamed(frame, name));
