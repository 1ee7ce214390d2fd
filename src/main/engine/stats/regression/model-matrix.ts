import { range, sum } from 'd3-array';
import { InputError } from '../../../../shared/errors';
import { formatCount } from '../../../../shared/format';
import { refuseStrayText } from './formula/evaluate';
import { print } from './formula/expression';
import { orthogonalPolynomials } from './formula/polynomials';
import { contains, printTerm, type Term, type Terms } from './formula/terms';
import type { Factor } from './formula/values';
import type { ModelFrame } from './frame';
import { everyRow, type SparseColumn, timesRows } from '../sparse';

export const INTERCEPT = '(Intercept)';
const MAX_COLUMNS = 500;
/** Without the zeros of indicators. */
export const MAX_ENTRIES = 50_000_000;

export interface MatrixColumn extends SparseColumn {
  /** R's name for its coefficient. */
  name: string;
  /** The term that it codes; empty for the intercept. */
  term: Term;
}

/** What each level is worth in each of a factor's columns. */
function coding({ levels, contrasts }: Factor, inFull: boolean): { suffix: string; worth: ArrayLike<number> }[] {
  const indicator = (level: number): number[] => levels.map((_, other) => Number(other === level));
  if (inFull || contrasts === 'treatment') {
    return levels.map((suffix, level) => ({ suffix, worth: indicator(level) })).slice(inFull ? 0 : 1);
  }
  if (contrasts === 'sum') {
    return levels.slice(1).map((_, level) => ({ suffix: String(level + 1), worth: indicator(level).with(-1, -1) }));
  }
  return orthogonalPolynomials(new Float64Array(range(levels.length)), levels.length - 1).map((worth, index) => ({
    suffix: ['.L', '.Q', '.C'][index] ?? `^${index + 1}`,
    worth,
  }));
}

/** A column times each of a factor's columns. A row of an unknown level gets NaN in all. */
function timesFactor(
  { rows, values }: SparseColumn,
  { codes, levels }: Factor,
  worths: ArrayLike<number>[],
): SparseColumn[] {
  const all = range(worths.length);
  const usedBy = [all, ...levels.map((_, level) => all.filter((j) => worths[j][level] !== 0))];
  const counts = new Int32Array(worths.length);
  for (let at = 0; at < rows.length; at++) for (const j of usedBy[codes[rows[at]] + 1]) counts[j]++;
  const products = all.map((j) => ({ rows: new Int32Array(counts[j]), values: new Float64Array(counts[j]) }));
  for (let at = rows.length - 1; at >= 0; at--) {
    const code = codes[rows[at]];
    for (const j of usedBy[code + 1]) {
      products[j].rows[--counts[j]] = rows[at];
      products[j].values[counts[j]] = values[at] * worths[j][code];
    }
  }
  return products;
}

const entriesOf = (columns: SparseColumn[]): number => sum(columns, ({ rows }) => rows.length);

/** The columns of R's `model.matrix`, with its names, order and choice between contrasts and indicators. */
export function modelMatrix({ intercept, terms }: Terms, frame: ModelFrame): MatrixColumn[] {
  const ones = { rows: everyRow(frame.rows.length), values: new Float64Array(frame.rows.length).fill(1) };
  const matrix: MatrixColumn[] = intercept ? [{ name: INTERCEPT, term: [], ...ones }] : [];
  let spansConstant = intercept;

  terms.forEach((term, position) => {
    let columns: MatrixColumn[] = [{ name: '', term, ...ones }];
    for (const variable of term) {
      refuseStrayText(frame.table, variable);
      const value = frame.valueOf(variable);
      const width = value.kind === 'factor' ? value.levels.length - 1 : value.columns.length;
      const isSparse = value.kind === 'factor' && value.contrasts !== 'polynomial';
      const isTooWide = matrix.length + columns.length * width > MAX_COLUMNS;
      if (isTooWide || entriesOf(matrix) + entriesOf(columns) * (isSparse ? 1 : width) > MAX_ENTRIES) {
        const excess = isTooWide
          ? `more than ${formatCount(MAX_COLUMNS)} coefficients`
          : 'too many coefficients for so many rows';
        throw new InputError(
          `With ${printTerm(term)} the model has ${excess}. A factor with many levels belongs in a random term, as in (1 | item).`,
        );
      }
      let suffixes: string[];
      let products: SparseColumn[][];
      if (value.kind === 'numbers') {
        suffixes = value.suffixes;
        products = columns.map((column) => value.columns.map((factors) => timesRows(column, factors)));
      } else {
        if (width === 0) {
          throw new InputError(
            `${print(variable)} is “${value.levels[0]}” in every row used, so it has no effect to estimate. Take it out of the formula.`,
          );
        }
        // Contrasts suffice where the term without this factor is already in the model.
        const margin = term.filter((other) => other !== variable);
        const hasMargin = margin.length === 0 || terms.slice(0, position).some((earlier) => contains(earlier, margin));
        const parts = coding(value, !hasMargin || !spansConstant);
        const worths = parts.map(({ worth }) => worth);
        suffixes = parts.map(({ suffix }) => suffix);
        products = columns.map((column) => timesFactor(column, value, worths));
        spansConstant = true;
      }
      columns = suffixes.flatMap((suffix, j) =>
        columns.map(({ name }, i) => ({
          name: `${name && `${name}:`}${print(variable)}${suffix}`,
          term,
          ...products[i][j],
        })),
      );
    }
    matrix.push(...columns);
  });
  return matrix;
}
