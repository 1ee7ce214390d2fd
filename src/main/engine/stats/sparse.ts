import type { Matrix } from 'ml-matrix';
import { inner } from './vectors';

/** A column by its entries, in ascending rows. An indicator of one level among 300 has few. */
export interface SparseColumn {
  rows: Int32Array;
  values: Float64Array;
}

export function everyRow(count: number): Int32Array {
  const rows = new Int32Array(count);
  for (let row = 0; row < count; row++) rows[row] = row;
  return rows;
}

export function sparseDot({ rows, values }: SparseColumn, x: Float64Array): number {
  if (rows.length === x.length) return inner(values, x);
  let total = 0;
  for (let at = 0; at < rows.length; at++) total += values[at] * x[rows[at]];
  return total;
}

export function addColumn(target: Float64Array, scale: number, { rows, values }: SparseColumn): Float64Array {
  if (scale !== 0) for (let at = 0; at < rows.length; at++) target[rows[at]] += scale * values[at];
  return target;
}

/** With its zeros written out. */
export const denseOf = (column: SparseColumn, rowCount: number): Float64Array =>
  addColumn(new Float64Array(rowCount), 1, column);

/** Each entry times its row's factor. */
export function timesRows({ rows, values }: SparseColumn, factors: Float64Array): SparseColumn {
  const products = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) products[at] = values[at] * factors[rows[at]];
  return { rows, values: products };
}

export function sparseOf(dense: ArrayLike<number>): SparseColumn {
  const rows: number[] = [];
  for (let row = 0; row < dense.length; row++) if (dense[row] !== 0) rows.push(row);
  return { rows: new Int32Array(rows), values: new Float64Array(rows.map((row) => dense[row])) };
}

/** Multiplies many vectors by one matrix, whose zeros it skips. */
export function multiplier(matrix: Matrix): (x: ArrayLike<number>) => number[] {
  const rows = matrix.to2DArray().map(sparseOf);
  const own = new Float64Array(matrix.columns);
  return (x) => {
    for (let at = 0; at < own.length; at++) own[at] = x[at];
    return rows.map((row) => sparseDot(row, own));
  };
}
