import { greatest, least } from 'd3-array';
import type { Doubt } from '../../../../shared/regression';
import { printFormula, printRandomTerm, uncorrelated, type Formula, type RandomTerm } from './formula/formula';
import { contains, printTerm, type Term } from './formula/terms';
import type { Block, RandomDesign } from './mixed/random-design';

type Simpler = Doubt['simpler'];

function replacing(formula: Formula, term: RandomTerm, replacements: RandomTerm[], change: string): Simpler {
  const kept = replacements.filter(({ intercept, terms }) => intercept || terms.length > 0);
  const random = formula.random.flatMap((other) => (other === term ? kept : [other]));
  return { formula: printFormula({ ...formula, random }), change };
}

/** Leaving out x also leaves out x:y, and x as a random slope. */
export function withoutFixedTerm(formula: Formula, term: Term): Simpler {
  const others = (terms: Term[]): Term[] => terms.filter((other) => !contains(other, term));
  const random = formula.random
    .map((effects) => ({ ...effects, terms: others(effects.terms) }))
    .filter(({ intercept, terms }) => intercept || terms.length > 0);
  return {
    formula: printFormula({ ...formula, fixed: { ...formula.fixed, terms: others(formula.fixed.terms) }, random }),
    change: `Leave out ${printTerm(term)}`,
  };
}

export function withoutRandomTerms(formula: Formula, terms: RandomTerm[]): Simpler {
  return {
    formula: printFormula({ ...formula, random: formula.random.filter((term) => !terms.includes(term)) }),
    change: terms.length > 1 ? 'Leave these out' : `Leave out ${printRandomTerm(terms[0])}`,
  };
}

export function withoutSlope(formula: Formula, term: RandomTerm, slope: Term): Simpler {
  const terms = term.terms.filter((other) => !contains(other, slope));
  const change = `Leave out the slope of ${printTerm(slope)} by ${printTerm(term.group)}`;
  return replacing(formula, term, [{ ...term, terms }], change);
}

/** Without any random term of this grouping factor. With `asFixed` its levels get coefficients instead. */
export function withoutGrouping(formula: Formula, group: Term, asFixed: boolean): Simpler {
  const name = printTerm(group);
  const random = formula.random.filter((term) => printTerm(term.group) !== name);
  const factors: Term = group.map((value) => ({ kind: 'call', name: 'factor', args: [{ value }] }));
  const adds = asFixed && !formula.fixed.terms.some((term) => contains(term, group) || contains(term, factors));
  return {
    formula: printFormula({
      ...formula,
      random,
      fixed: { ...formula.fixed, terms: [...formula.fixed.terms, ...(adds ? [factors] : [])] },
    }),
    change: adds ? `Make ${name} a fixed effect` : `Leave out the random effects of ${name}`,
  };
}

/**
 * One step down from a random term: its correlations go first, then the least variable of its highest slopes, then the
 * term itself. A factor's slope cannot shed its correlations, since lme4 would give it one effect per level.
 */
export function simplerBlock(formula: Formula, { term, columns }: Block, sizes: number[] = []): Simpler {
  if (term.terms.length === 0) return withoutRandomTerms(formula, [term]);
  const slopes = columns
    .map((column, j) => ({ ...column, size: sizes[j] ?? 0 }))
    .filter((column) => column.term.length > 0);
  if (columns.length > 1 && slopes.every((slope) => slope.name === printTerm(slope.term))) {
    return replacing(formula, term, uncorrelated(term), `Leave out the correlations by ${printTerm(term.group)}`);
  }
  const degree = term.terms.at(-1).length;
  const weakest = least(
    slopes.filter((slope) => slope.term.length === degree),
    ({ size }) => size,
  );
  return withoutSlope(formula, term, weakest?.term ?? term.terms.at(-1));
}

/** One step down from the most demanding part of a model. */
export function simplerModel(formula: Formula, random?: RandomDesign): Simpler {
  const block = greatest(random?.blocks.toReversed() ?? [], ({ columns, term }) => columns.length + term.terms.length);
  if (block) return simplerBlock(formula, block);
  const last = formula.fixed.terms.at(-1);
  return last && withoutFixedTerm(formula, last);
}
