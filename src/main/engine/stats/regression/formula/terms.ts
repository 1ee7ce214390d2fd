import { InputError } from '../../../../../shared/errors';
import { cached } from '../../../memoize';
import { namesIn, print, withoutParentheses, type Expression } from './expression';

const MAX_TERMS = 500;

/** One variable, or the interaction of several, in the order of their first mention. */
export type Term = Expression[];

export interface Terms {
  intercept: boolean;
  /** Main effects first, then interactions by degree. */
  terms: Term[];
}

export const printTerm = (term: Term): string => term.map(print).join(':');
export const namesInTerm = (term: Term): string[] => term.flatMap(namesIn);

/** Whether every variable of `part` is in `whole`. */
export function contains(whole: Term, part: Term): boolean {
  const variables = whole.map(print);
  return part.every((variable) => variables.includes(print(variable)));
}

/** A term while it is being expanded: bit i stands for the i-th variable mentioned. */
type Bits = bigint;

function distinct(terms: Bits[]): Bits[] {
  const unique = [...new Set(terms)];
  if (unique.length <= MAX_TERMS) return unique;
  throw new InputError(`The formula expands to more than ${MAX_TERMS} terms. Use fewer interactions.`);
}

const cross = (left: Bits[], right: Bits[]): Bits[] => distinct(left.flatMap((a) => right.map((b) => a | b)));
const union = (terms: Bits[]): Bits[] => (terms.length > 0 ? [terms.reduce((all, term) => all | term)] : []);

function power(base: Bits[], exponent: Expression): Bits[] {
  if (exponent.kind !== 'number' || !Number.isInteger(exponent.value) || exponent.value < 1) {
    throw new InputError('In a formula, ^ takes a whole number, as in (a + b + c)^2. For arithmetic, write I(x^0.5).');
  }
  let terms = base;
  for (let degree = 1; degree < Math.min(exponent.value, base.length); degree++) terms = cross(base, terms);
  return terms;
}

/** Expands `+ - : * / ^ %in%` as R's `terms` does. A dot stands for the `others`. */
export function expandTerms(side: Expression, others: Expression[] = []): Terms {
  const variables = new Map<string, { variable: Expression; bit: Bits }>();
  let intercept = true;

  function mention(variable: Expression): Bits {
    const known = cached(variables, print(variable), () => ({ variable, bit: 1n << BigInt(variables.size) }));
    return known.bit;
  }

  function expand(node: Expression, adding: boolean): Bits[] {
    if (node.kind === 'number' && (node.value === 0 || node.value === 1)) {
      intercept = adding === (node.value === 1);
      return [];
    }
    if (node.kind === 'name' && node.name === '.') return distinct(others.map(mention));
    if (node.kind === 'name' || node.kind === 'call') return [mention(node)];
    if (node.kind === 'parentheses') return expand(node.inner, adding);
    if (node.kind === 'unary' && node.operator === '+') return expand(node.operand, adding);
    if (node.kind === 'unary' && node.operator === '-') {
      expand(node.operand, !adding);
      return [];
    }
    if (node.kind !== 'binary') {
      throw new InputError(
        `${print(node)} is not a term. Name a column, or put arithmetic inside I(), as in I(2 * x).`,
      );
    }
    const { operator } = node;
    if (operator === '~') throw new InputError('The formula has more than one ~. Keep the one after the outcome.');
    // A random term (1 | item) or a comparison (x > 0) counts as one variable.
    if (!['+', '-', ':', '*', '/', '^', '%in%'].includes(operator)) return [mention(node)];
    const left = expand(node.left, adding);
    if (operator === '^') return power(left, withoutParentheses(node.right));
    const right = expand(node.right, operator === '-' ? !adding : adding);
    if (operator === '-') return left.filter((term) => !right.includes(term));
    if (operator === ':') return cross(left, right);
    if (operator === '%in%') return cross(left, union(right));
    if (operator === '/') return distinct([...left, ...cross(union(left), right)]);
    return distinct([...left, ...right, ...(operator === '*' ? cross(left, right) : [])]);
  }

  const terms = expand(side, true).map((bits) =>
    [...variables.values()].filter(({ bit }) => bits & bit).map(({ variable }) => variable),
  );
  return { intercept, terms: terms.sort((a, b) => a.length - b.length) };
}
