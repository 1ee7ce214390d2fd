import { InputError } from '../../../../../shared/errors';
import { namesIn, print, type Expression } from './expression';
import { parse } from './parse';
import { expandTerms, namesInTerm, printTerm, type Term, type Terms } from './terms';

const MAX_RANDOM_TERMS = 50;

/** Effects that vary together over the levels of one grouping factor. */
export interface RandomTerm extends Terms {
  group: Term;
}

export interface Formula {
  outcome: Expression;
  fixed: Terms;
  offsets: Expression[];
  /** With `||` and nesting written out: (1 + x || p) is held as (1 | p) and (0 + x | p). */
  random: RandomTerm[];
}

type Bar = Extract<Expression, { kind: 'binary' }>;

const isBar = (node: Expression): node is Bar => node.kind === 'binary' && node.operator.startsWith('|');
const isOffset = (node: Expression): boolean => node.kind === 'call' && node.name === 'offset';

/** What `||` means: each effect varies on its own. */
export function uncorrelated({ intercept, terms, group }: RandomTerm): RandomTerm[] {
  const slopes = terms.map((term) => ({ intercept: false, terms: [term], group }));
  return intercept ? [{ intercept, terms: [], group }, ...slopes] : slopes;
}

function randomTerms(bar: Bar): RandomTerm[] {
  const effects = expandTerms(bar.left);
  const groups = expandTerms(bar.right).terms;
  const isEmpty = groups.length === 0 || (!effects.intercept && effects.terms.length === 0);
  if (isEmpty || [...effects.terms, ...groups].flat().some((node) => isBar(node) || isOffset(node))) {
    throw new InputError(
      `(${print(bar)}) is not a random term. Write what varies, a bar, and the grouping column: (1 + x | participant).`,
    );
  }
  const terms = groups.map((group) => ({ ...effects, group }));
  return bar.operator === '||' ? terms.flatMap(uncorrelated) : terms;
}

/** Reads a formula in the syntax of R and lme4. A dot stands for those of `columns` that are not the outcome. */
export function readFormula(source: string, columns: readonly string[] = []): Formula {
  const whole = parse(source);
  if (whole.kind !== 'binary' || whole.operator !== '~') {
    throw new InputError('The formula has no ~. Put it between the outcome and the predictors: rating ~ gnm + bigram.');
  }
  if (isBar(whole.right)) throw new InputError('A random term needs parentheses, as in rating ~ x + (1 | item).');
  const outcome = whole.left;
  const others = columns.filter((name) => !namesIn(outcome).includes(name));
  const { intercept, terms } = expandTerms(
    whole.right,
    others.map((name) => ({ kind: 'name', name })),
  );
  const entangled = terms.find((term) => term.length > 1 && term.some((node) => isBar(node) || isOffset(node)));
  if (entangled) throw new InputError('A random term or an offset cannot be part of an interaction. Add it with +.');
  if (terms.some((term) => printTerm(term) === print(outcome))) {
    throw new InputError(`${print(outcome)} is both the outcome and a predictor. Take it off the right side.`);
  }
  const firsts = terms.map(([first]) => first);
  const random = firsts.filter(isBar).flatMap(randomTerms);
  if (random.length > MAX_RANDOM_TERMS) {
    throw new InputError(`The formula has more than ${MAX_RANDOM_TERMS} random terms. Use fewer.`);
  }
  return {
    outcome,
    fixed: { intercept, terms: terms.filter(([first]) => !isBar(first) && !isOffset(first)) },
    offsets: firsts.filter(isOffset),
    random: [...new Map(random.map((term) => [printRandomTerm(term), term])).values()],
  };
}

/** Every variable that must have a value for a row to count, once each. */
export function variablesOf({ outcome, fixed, offsets, random }: Formula): Expression[] {
  const terms = [...fixed.terms, ...random.flatMap(({ terms, group }) => [...terms, group])];
  return [...new Map([outcome, ...offsets, ...terms.flat()].map((variable) => [print(variable), variable])).values()];
}

/** The names that the fixed effects mention, in order. */
export function predictorsOf({ fixed }: Formula): string[] {
  return [...new Set(fixed.terms.flatMap(namesInTerm))];
}

// A comparison needs parentheses: x > 0 + y would be read as x > (0 + y).
const printSummand = (term: Term): string =>
  term.map((node) => (node.kind === 'binary' ? `(${print(node)})` : print(node))).join(':');

export function printRandomTerm({ intercept, terms, group }: RandomTerm): string {
  return `(${[Number(intercept), ...terms.map(printSummand)].join(' + ')} | ${printSummand(group)})`;
}

/** The formula with every term written out. */
export function printFormula({ outcome, fixed, offsets, random }: Formula): string {
  const constant = fixed.intercept ? (fixed.terms.length > 0 ? [] : ['1']) : ['0'];
  const parts = [...constant, ...fixed.terms.map(printSummand), ...offsets.map(print), ...random.map(printRandomTerm)];
  return `${print(outcome)} ~ ${parts.join(' + ')}`;
}
