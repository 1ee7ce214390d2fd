import { groups, range, sum } from 'd3-array';
import type { Matrix } from 'ml-matrix';
import { InputError } from '../../../../../shared/errors';
import { basisOf } from '../basis';
import type { RandomTerm } from '../formula/formula';
import { printTerm, type Term } from '../formula/terms';
import { dropUnusedLevels, toFactor } from '../formula/values';
import type { ModelFrame } from '../frame';
import { modelMatrix, type MatrixColumn } from '../model-matrix';
import type { SparseColumn } from '../../sparse';

const MAX_EFFECTS_PER_ROW = 60;

/** The effects of one random term. They are fitted on uncorrelated columns of unit size, whatever the data's scale. */
export interface Block {
  term: RandomTerm;
  grouping: Grouping;
  columns: MatrixColumn[];
  aliased: MatrixColumn[];
  /** Turns effects of the standardized columns into effects of the user's. */
  toOriginal: Matrix;
  /** The first of its places among a row's effects. */
  at: number;
}

interface Grouping {
  name: string;
  levels: number;
  codes: Int32Array;
}

/**
 * The random effects b = Λu, where u is standard normal and Λ is lower triangular within each block. Every row of the
 * data has `width` effects, those of the largest grouping factor first.
 */
export interface RandomDesign {
  /** In the formula's order. */
  blocks: Block[];
  rows: number;
  width: number;
  /** The length of u. */
  size: number;
  /** By row: each effect's standardized predictor, and its place in u. */
  z: Float64Array;
  index: Int32Array;
  /** Columns whose coefficients are found along with u, without a penalty. They follow u in a vector of effects. */
  free: SparseColumn[];
  /** The entries of Λ that the parameters θ fill. */
  entries: { row: number; column: number; levels: number }[];
}

function groupingOf(group: Term, frame: ModelFrame): Grouping {
  let codes = new Int32Array(frame.rows.length);
  let levels = 1;
  for (const variable of group) {
    const factor = dropUnusedLevels(toFactor(frame.valueOf(variable)), frame.observed);
    const seen = new Map<number, number>();
    codes = codes.map((code, row) => {
      const combination = code * factor.levels.length + factor.codes[row];
      if (!seen.has(combination)) seen.set(combination, seen.size);
      return seen.get(combination)!;
    });
    levels = seen.size;
  }
  return { name: printTerm(group), levels, codes };
}

export function randomDesign(terms: RandomTerm[], frame: ModelFrame): RandomDesign {
  const rows = frame.rows.length;
  const matrices = new Map(terms.map((term) => [term, modelMatrix(term, frame)]));
  if (sum(matrices.values(), ({ length }) => length) > MAX_EFFECTS_PER_ROW) {
    throw new InputError(`The model has more than ${MAX_EFFECTS_PER_ROW} random intercepts and slopes. Use fewer.`);
  }
  const factors = groups(terms, ({ group }) => printTerm(group))
    .map(([, shared]) => {
      const grouping = groupingOf(shared[0].group, frame);
      const parts = shared.map((term) => ({ term, ...basisOf(matrices.get(term)!, rows, false) }));
      return { grouping, parts, width: sum(parts, ({ columns }) => columns.length) };
    })
    .sort((a, b) => b.grouping.levels * b.width - a.grouping.levels * a.width);
  const width = sum(factors, (factor) => factor.width);

  const z = new Float64Array(rows * width);
  const index = new Int32Array(rows * width);
  const blocks: Block[] = [];
  const entries: RandomDesign['entries'] = [];
  let [at, size] = [0, 0];
  for (const { grouping, parts, width: ownWidth } of factors) {
    const first = at;
    for (const { term, columns, aliased, basis, toOriginal } of parts) {
      const block = { term, grouping, columns, aliased, toOriginal: toOriginal.mul(Math.sqrt(rows)), at };
      blocks.push(block);
      for (const { values } of basis) {
        for (let row = 0; row < rows; row++) {
          z[row * width + at] = values[row] * Math.sqrt(rows);
          index[row * width + at] = size + grouping.codes[row] * ownWidth + at - first;
        }
        entries.push(...range(block.at, at + 1).map((column) => ({ row: at, column, levels: grouping.levels })));
        at++;
      }
    }
    size += grouping.levels * ownWidth;
  }
  blocks.sort((a, b) => terms.indexOf(a.term) - terms.indexOf(b.term));
  return { blocks, rows, width, size, z, index, entries, free: [] };
}
