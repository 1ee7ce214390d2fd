import { Matrix } from 'ml-matrix';
import { InputError } from '../../../../shared/errors';
import { ALIAS_TOLERANCE } from '../least-squares';
import { addScaled, inner } from '../vectors';
import { type MatrixColumn, MAX_ENTRIES } from './model-matrix';
import { addColumn, everyRow, type SparseColumn, sparseDot } from '../sparse';
import { backSubstitute, forwardSubstitute, inverseOf, type Triangle } from '../triangles';

/** A column may stay sparse if the earlier ones leave this share of its length. With less, too many digits are lost. */
const WELL_APART = 1e-4;

/** A model matrix in a form that any optimizer can work on, however its columns are scaled or correlated. */
export interface Basis {
  /** The columns that can be estimated, and those that are weighted sums of earlier ones. */
  columns: MatrixColumn[];
  aliased: MatrixColumn[];
  /** Columns of length 1 that span the same space. */
  basis: SparseColumn[];
  /** The Cholesky factor of their cross-products. */
  r: Triangle;
  /** Turns coefficients of the basis into coefficients of the columns. */
  toOriginal: Matrix;
}

interface Projection {
  coefficients: number[];
  /** `r` times the coefficients. */
  parts: number[];
}

/** Takes from `rest`, in place, its least-squares fit on the basis. */
export function project({ basis, r }: Pick<Basis, 'basis' | 'r'>, rest: Float64Array): Projection {
  const total = { coefficients: basis.map(() => 0), parts: basis.map(() => 0) };
  const before = inner(rest, rest);
  // Where little is left, a second pass removes what rounding left after the first.
  for (let pass = 0; pass === 0 || (pass === 1 && inner(rest, rest) < before / 4); pass++) {
    const parts = forwardSubstitute(
      r,
      basis.map((column) => sparseDot(column, rest)),
    );
    backSubstitute(r, parts).forEach((coefficient, j) => {
      addColumn(rest, -coefficient, basis[j]);
      total.coefficients[j] += coefficient;
      total.parts[j] += parts[j];
    });
  }
  return total;
}

/**
 * Gram–Schmidt in the order given, so that of two aliased columns the later is dropped, as in R. With `keepsZeros`, a
 * column that is mostly zeros is only scaled: making it orthogonal would fill it, and slow every later step.
 */
export function basisOf(matrix: MatrixColumn[], rowCount: number, keepsZeros: boolean): Basis {
  const found: Omit<Basis, 'toOriginal'> = { columns: [], aliased: [], basis: [], r: [] };
  const recipes: Float64Array[] = [];
  const [rest, rows] = [new Float64Array(rowCount), everyRow(rowCount)];
  let entries = 0;
  for (const column of matrix) {
    const { coefficients, parts } = project(found, addColumn(rest.fill(0), 1, column));
    const [whole, left] = [column.values, rest].map((values) => Math.sqrt(inner(values, values)));
    if (!(left > ALIAS_TOLERANCE * whole)) {
      found.aliased.push(column);
      continue;
    }
    const staysSparse = keepsZeros && column.rows.length < rowCount / 2 && left > WELL_APART * whole;
    const [own, length] = staysSparse ? [column, whole] : [{ rows, values: rest }, left];
    entries += own.rows.length;
    if (entries > MAX_ENTRIES) {
      throw new InputError(
        `With ${column.name} the model has too many coefficients for so many rows. Center its numbers with scale(), or use fewer terms.`,
      );
    }
    const recipe = new Float64Array(matrix.length);
    recipe[recipes.length] = 1 / length;
    if (!staysSparse) recipes.forEach((earlier, j) => addScaled(recipe, -coefficients[j] / length, earlier));
    recipes.push(recipe);
    found.columns.push(column);
    const values = new Float64Array(own.values.length);
    addScaled(values, 1 / length, own.values);
    found.basis.push({ rows: own.rows, values });
    found.r.push(new Float64Array([...parts.map((part) => (staysSparse ? part / length : 0)), left / length]));
  }
  return { ...found, toOriginal: new Matrix(recipes.map((_, i) => recipes.map((recipe) => recipe[i]))) };
}

/** (XᵀX)⁻¹ of the columns. Times the residual variance, it is the covariance of their least-squares estimates. */
export function unscaledCovariance({ r, toOriginal }: Basis): Matrix {
  const root = toOriginal.mmul(new Matrix(inverseOf(r)));
  return root.mmul(root.transpose());
}
