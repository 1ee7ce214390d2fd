import { sum } from 'd3-array';
import { InputError } from '../../../../shared/errors';
import { formatCount } from '../../../../shared/format';
import type { Family } from '../../../../shared/regression';
import { varies } from '../vectors';
import { columnNamed, placeOfRow } from './data-table';
import { refuseStrayText } from './formula/evaluate';
import { print, type Expression } from './formula/expression';
import { isLogical, pickRows, toFactor, type Numbers } from './formula/values';
import type { ModelFrame } from './frame';

const MAX_CATEGORIES = 101;
const MAX_TRIALS = 5_000_000;

export interface Outcome {
  /** Numbers, or indexes into the categories. */
  values: Float64Array;
  categories: string[];
  /** Added to the log-likelihood: the log binomial coefficients of a cbind() outcome, or else 0. */
  constant: number;
  /** With a row for each of the values. */
  frame: ModelFrame;
}

/** Counts of successes and failures become single trials, which changes the likelihood by a constant. */
function trialsOf({ columns: [successes, failures] }: Numbers, frame: ModelFrame): Outcome {
  const odd = successes.findIndex((count, row) => ![count, failures[row]].every((n) => Number.isInteger(n) && n >= 0));
  if (odd >= 0) {
    throw new InputError(
      'cbind() takes counts of successes and failures. Give whole numbers from 0.',
      placeOfRow(frame.table, frame.rows[odd]),
    );
  }
  if (sum(successes) === 0 || sum(failures) === 0 || sum(successes) + sum(failures) > MAX_TRIALS) {
    throw new InputError(
      `The counts must hold both successes and failures, and at most ${formatCount(MAX_TRIALS)} in all. Check the two columns.`,
    );
  }
  const [sources, values]: number[][] = [[], []];
  let constant = 0;
  successes.forEach((count, row) => {
    for (let trial = 1; trial <= count + failures[row]; trial++) {
      sources.push(row);
      values.push(Number(trial <= count));
      if (trial <= count) constant += Math.log(1 + failures[row] / trial);
    }
  });
  const repeated = new Int32Array(sources);
  return {
    values: new Float64Array(values),
    categories: ['failure', 'success'],
    constant,
    frame: {
      ...frame,
      rows: repeated.map((row) => frame.rows[row]),
      observed: repeated.length,
      valueOf: (variable) => pickRows(frame.valueOf(variable), repeated),
    },
  };
}

export function outcomeOf(variable: Expression, family: Family, frame: ModelFrame): Outcome {
  const [name, value] = [print(variable), frame.valueOf(variable)];
  const refuse = (message: string): never => {
    throw new InputError(`The outcome ${name} ${message}`, { file: frame.table.source?.file });
  };
  refuseStrayText(frame.table, variable);
  if (value.kind === 'numbers' && value.columns.length > 1) {
    if (family === 'binomial' && value.columns.length === 2) return trialsOf(value, frame);
    refuse('has several columns, which only a logistic (binomial) model takes. Choose that, or name one column.');
  }
  const constantOutcome = 'is the same in every row, so there is nothing to explain. Choose another column.';
  if (family === 'gaussian' && value.kind === 'numbers') {
    if (!varies(value.columns[0])) refuse(constantOutcome);
    return { values: value.columns[0], categories: [], constant: 0, frame };
  }
  const factor = toFactor(value);
  const { levels } = factor;
  const shown = `${levels.slice(0, 8).join(', ')}${levels.length > 8 ? ', …' : ''}`;
  if (levels.length < 2) refuse(constantOutcome);
  if (family === 'gaussian' && !isLogical(factor)) {
    refuse(`holds categories (${shown}), not numbers. Choose a logistic (binomial) or an ordinal model.`);
  }
  if (family === 'binomial' && levels.length > 2) {
    refuse(
      `has ${levels.length} values (${shown}), and a logistic model needs two. Choose an ordinal model, or cut it, as in I(rating >= 4) ~ x.`,
    );
  }
  if (levels.length > MAX_CATEGORIES) {
    refuse(
      `has ${formatCount(levels.length)} values, and an ordinal model takes at most ${MAX_CATEGORIES}. Choose a linear (gaussian) model.`,
    );
  }
  const column = variable.kind === 'name' ? columnNamed(frame.table, variable.name) : undefined;
  if (levels.length > 2 && column && 'texts' in column && !column.levels) {
    refuse(
      `holds words (${shown}) whose order is unknown. Give it, lowest first: ordered(${name}, levels = c("bad", "fair", "good")).`,
    );
  }
  return {
    values: new Float64Array(factor.codes),
    categories: family === 'gaussian' ? [] : levels,
    constant: 0,
    frame,
  };
}
