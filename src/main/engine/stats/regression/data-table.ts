import { InputError, type Place } from '../../../../shared/errors';
import type { Tone } from '../../../../shared/table';
import { quoteName } from './formula/expression';

interface Heading {
  name: string;
  /** For axes, and for the middle of a sentence. Both default to the name. */
  label?: string;
  phrase?: string;
  tone?: Tone;
  help?: string;
  /** Which rows have no value, and why. */
  gaps?: string;
  /** What was changed in reading it. */
  note?: string;
  /** Why it cannot be used. That matters only once a formula names it. */
  refusal?: InputError;
}

export type DataColumn = Heading &
  (
    | { /** NaN where missing. */ numbers: Float64Array }
    | {
        texts: (string | null)[];
        /** The order of the levels, where it is not the dictionary's. */
        levels?: string[];
        /** In a column that is mostly numbers, the first row that holds text, such as "n/a". */
        strayRow?: number;
      }
  );

/** What a model is fitted to. */
export interface DataTable {
  columns: DataColumn[];
  /** Where the rows came from, for messages. */
  source?: { file: string; sheet?: string; rowNumbers: number[] };
  /** What was assumed in reading the file. */
  notes?: string[];
}

export function valuesOfColumn(column: DataColumn): ArrayLike<number | string | null> {
  return 'numbers' in column ? column.numbers : column.texts;
}

export function hasValue(column: DataColumn, row: number): boolean {
  return 'numbers' in column ? !Number.isNaN(column.numbers[row]) : column.texts[row] !== null;
}

export function rowCountOf({ columns }: DataTable): number {
  return columns.length > 0 ? valuesOfColumn(columns[0]).length : 0;
}

export function placeOfRow({ source }: DataTable, row: number): Place {
  return { file: source?.file, sheet: source?.sheet, row: source?.rowNumbers[row] ?? row + 1 };
}

/** R's `read.csv` turns "reaction time" into reaction.time, so formulas written for R say that. */
const loosely = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\d_]/gu, '.');

/** The columns that a name can mean: the one with that heading, or else those spelled nearly so. */
export function columnsNamed<Named extends { name: string }>(columns: readonly Named[], name: string): Named[] {
  const exact = columns.filter((column) => column.name === name);
  return exact.length > 0 ? exact : columns.filter((column) => loosely(column.name) === loosely(name));
}

export function columnNamed({ columns, source }: DataTable, name: string): DataColumn {
  const found = columnsNamed(columns, name);
  if (found[0]?.refusal) throw found[0].refusal;
  if (found.length === 1) return found[0];
  const choices = columns.slice(0, 40).map((column) => quoteName(column.name));
  throw new InputError(
    found.length > 1
      ? `More than one column is called “${name}”. Give each its own heading.`
      : `There is no column “${name}”. The formula can use ${choices.join(', ')}${columns.length > 40 ? ', …' : '.'}`,
    { file: source?.file, sheet: source?.sheet },
  );
}
