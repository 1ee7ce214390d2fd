import { collator } from '../../../../shared/sort-rows';
import type { Cell } from '../../../../shared/table';
import type { Factor } from '../../stats/factorial';
import { indicators } from '../../stats/linear-fit';

/** A column with more different values than this does not sort items into groups. */
const MAX_LEVELS = 60;

export interface ItemColumn {
  name: string;
  values: Cell[];
}

export const textOf = (cell: Cell): string => String(cell ?? '');

export const isNumericColumn = ({ values }: ItemColumn): boolean =>
  values.some((cell) => typeof cell === 'number') && values.every((cell) => typeof cell === 'number' || !cell);

const NATURAL_ORDER = ['low', 'mid', 'middle', 'medium', 'high'];

/**
 * A column's distinct values, in `order` and otherwise sorted. Empty if it makes no groups: with one value, too many,
 * or a different one in every row.
 */
export function levelsOf(column: ItemColumn, order: readonly string[] = NATURAL_ORDER): string[] {
  const levels = [...new Set(column.values.map(textOf))].filter(Boolean);
  if (levels.length < 2 || levels.length > MAX_LEVELS || levels.length === column.values.length) return [];
  const bySpelling = isNumericColumn(column) ? (a: string, b: string) => Number(a) - Number(b) : collator.compare;
  return levels.sort((a, b) => order.indexOf(a) - order.indexOf(b) || bySpelling(a, b));
}

export function factorOf(column: ItemColumn, order?: readonly string[]): Factor {
  return { name: column.name, levels: levelsOf(column, order), values: column.values.map(textOf) };
}

/** A column as a regression takes it: numbers as they are, and categories by treatment contrasts. */
export function regressors(column: ItemColumn): number[][] {
  return isNumericColumn(column) ? [column.values as number[]] : indicators(column.values.map(textOf));
}
