import { greatest, groups } from 'd3-array';
import { counted, formatCount, listed, quoted, someOf } from '../../../../shared/format';
import type { Doubt } from '../../../../shared/regression';
import { print } from './formula/expression';
import { printRandomTerm, variablesOf } from './formula/formula';
import { printTerm } from './formula/terms';
import type { Block } from './mixed/random-design';
import type { FittedBlock } from './mixed/variance-components';
import type { Model } from './model';
import { INTERCEPT, type MatrixColumn } from './model-matrix';
import {
  simplerBlock,
  simplerModel,
  withoutFixedTerm,
  withoutGrouping,
  withoutRandomTerms,
  withoutSlope,
} from './simpler';
import type { Failure } from './solution';
import { denseOf } from '../sparse';

const FEW_LEVELS = 5;
/** On the logit scale, a standard deviation that puts nearly every level at the floor or the ceiling. */
const ALL_OR_NOTHING = 8;

const namesOf = (columns: MatrixColumn[]): string =>
  someOf(
    columns.map(({ name }) => name),
    6,
  );

/** Why the model cannot be fitted at all, if that shows beforehand. */
export function obstacleTo({ formula, family, fixed, random }: Model): Doubt | undefined {
  for (const { grouping, term, columns } of random?.blocks ?? []) {
    const { name, levels } = grouping;
    if (levels < 2) {
      const message = `${name} has a single level, so there is no variation between its levels to estimate.`;
      return { kind: 'few-levels', message, simpler: withoutGrouping(formula, term.group, false) };
    }
    const ownColumns = fixed.columns.filter((column) => [name, `factor(${name})`].includes(printTerm(column.term)));
    if (family === 'gaussian' && term.intercept && ownColumns.length >= Math.max(2, levels - 1)) {
      const message = `${name} is a fixed effect too, which leaves nothing from which to estimate its random intercept (aliasing).`;
      return { kind: 'aliased', message, simpler: withoutGrouping(formula, term.group, false) };
    }
    const [effects, rows] = [levels * columns.length, grouping.codes.length];
    // A linear model needs a row to spare for its residual variance.
    if (family === 'gaussian' ? effects < rows : effects <= rows) continue;
    return {
      kind: 'few-levels',
      message: `${printRandomTerm(term)} asks for ${counted(effects, 'random effect')} from ${counted(rows, 'row')}, so they cannot be told from noise. Each level of ${name} needs more rows.`,
      simpler:
        term.terms.length > 0 ? withoutSlope(formula, term, term.terms.at(-1)) : withoutRandomTerms(formula, [term]),
    };
  }
}

export function describeFailure(cause: Failure, { formula, random }: Model): Doubt {
  if (cause.failure === 'separation') {
    const culprit = greatest(cause.columns.toReversed(), ({ term }) => term.length)?.term;
    return {
      kind: 'separation',
      message: `The outcome is perfectly predicted, for some or all rows, by ${namesOf(cause.columns) || 'the predictors'} (separation). The best estimate of such an effect is infinite, so there is no honest number to report. Describe those rows as they are, merge rare levels, or leave the term out.`,
      simpler: culprit?.length ? withoutFixedTerm(formula, culprit) : simplerModel(formula),
    };
  }
  const message =
    cause.failure === 'exact'
      ? 'The model reproduces the outcome exactly, so no noise is left to judge it by. It has as many effects as rows, or the outcome is a copy of what predicts it.'
      : 'The search for the best estimates did not settle (no convergence). The model probably asks more than these data can tell.';
  return { kind: cause.failure, message, simpler: simplerModel(formula, random) };
}

function variesWithin(column: MatrixColumn, { grouping }: Block): boolean {
  const first = new Float64Array(grouping.levels).fill(NaN);
  return denseOf(column, grouping.codes.length).some((value, row) => {
    if (Number.isNaN(first[grouping.codes[row]])) first[grouping.codes[row]] = value;
    return first[grouping.codes[row]] !== value;
  });
}

function spellingDoubts({ formula, frame }: Model): Doubt[] {
  return variablesOf(formula).flatMap((variable): Doubt[] => {
    const value = frame.valueOf(variable);
    const alike = groups(value.kind === 'factor' ? value.levels : [], (level) =>
      level
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[\s.,;]+$/, ''),
    ).find(([, same]) => same.length > 1);
    if (!alike) return [];
    const message = `${print(variable)} has levels that differ only in letter case or punctuation, such as ${listed(alike[1].map(quoted))}. They count as different; if they are the same, spell them alike.`;
    return [{ kind: 'spelling', message }];
  });
}

/** What the design itself gives reason to doubt. */
export function doubtsBefore(model: Model): Doubt[] {
  const { formula, fixed, random } = model;
  const doubts = groups(fixed.aliased, ({ term }) => term).map(([term, columns]): Doubt => ({
    kind: 'aliased',
    message: `No estimate is possible for ${namesOf(columns)}: in these data the other terms already say the same, as when a column repeats another or a cell of the design is empty (aliasing). The model was fitted without ${columns.length > 1 ? 'them' : 'it'}.`,
    simpler: withoutFixedTerm(formula, term),
  }));
  for (const [{ name, levels }, blocks] of groups(random?.blocks ?? [], ({ grouping }) => grouping)) {
    if (levels < FEW_LEVELS) {
      doubts.push({
        kind: 'few-levels',
        message: `${name} has only ${formatCount(levels)} levels, too few to estimate a variance well. With fewer than ${FEW_LEVELS}, a fixed effect is safer.`,
        simpler: withoutGrouping(formula, blocks[0].term.group, true),
      });
    }
    for (const block of blocks) {
      for (const [slope, columns] of groups([...block.columns, ...block.aliased], ({ term }) => term)) {
        const isAliased = columns.some((column) => block.aliased.includes(column));
        if (slope.length === 0 || (!isAliased && columns.some((column) => variesWithin(column, block)))) continue;
        const cause = isAliased ? 'repeats what the other random effects say' : `never changes within one ${name}`;
        doubts.push({
          kind: isAliased ? 'aliased' : 'constant-slope',
          message: `${printTerm(slope)} ${cause}, so the data cannot show how its effect varies by ${name}.`,
          simpler: withoutSlope(formula, block.term, slope),
        });
      }
    }
  }
  return [...doubts, ...spellingDoubts(model)];
}

function singular(cause: string, simpler: Doubt['simpler']): Doubt {
  const message = `${cause} (a singular fit). Such variation is small or the data are too few to show it; the fixed effects are usually little affected.`;
  return { kind: 'singular', message, simpler };
}

function zeroVariances(fitted: FittedBlock[]): string | undefined {
  const still = fitted.flatMap(({ component: { group, effects, sds } }) =>
    effects
      .filter((_, j) => sds[j] === 0)
      .map((effect) => `by ${group} in ${effect === INTERCEPT ? 'the intercept' : `the slope of ${effect}`}`),
  );
  return still.length > 0 ? `The variation ${listed(still)} is estimated as zero` : undefined;
}

/** What the estimated variances give reason to doubt. */
export function doubtsAfter({ formula, family }: Model, fitted: FittedBlock[]): Doubt[] {
  // Terms that vanish whole can all go at once, which changes no estimate.
  const vanished = fitted.filter(({ component }) => component.sds.every((sd) => sd === 0));
  const doubts = fitted.flatMap((own): Doubt[] => {
    const { group } = own.component;
    const simpler = simplerBlock(formula, own.block, own.sizes);
    if (family !== 'gaussian' && Math.max(...own.sizes) > ALL_OR_NOTHING) {
      const message = `Nearly every ${group} always has the same outcome (separation between its levels). The approximation behind the fit is poor there, so distrust the estimates and their errors.`;
      return [{ kind: 'separation', message, simpler }];
    }
    if (!own.isSingular || vanished.includes(own)) return [];
    const cause = zeroVariances([own]);
    return [
      singular(cause ?? `The random effects by ${group} are estimated to determine one another perfectly`, simpler),
    ];
  });
  const cause = zeroVariances(vanished);
  const terms = vanished.map(({ block }) => block.term);
  return cause ? [singular(cause, withoutRandomTerms(formula, terms)), ...doubts] : doubts;
}
