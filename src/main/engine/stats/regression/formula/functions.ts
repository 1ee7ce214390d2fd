import { deviation, max, mean, median, min, range, sum } from 'd3-array';
import { InputError } from '../../../../../shared/errors';
import { print, type Expression } from './expression';
import { orthogonalPolynomials } from './polynomials';
import { factorOfTexts, isLogical, numbers, textsOf, toFactor, type Factor, type Value } from './values';

const MAX_DEGREE = 12;

/** What a function may ask of the formula's evaluator. */
export interface Evaluator {
  value(expression: Expression): Value;
  numbers(expression: Expression): Float64Array;
  /** Means, scales and polynomials come from this many rows; any after them are rows to predict for. */
  observed: number;
}

interface FormulaFunction {
  /** In R's order. A name that ends in ? is optional. */
  parameters: string[];
  apply(evaluator: Evaluator, ...args: Expression[]): Value;
}

const isTrue = (flag: Expression | undefined, otherwise: boolean): boolean =>
  flag ? ['TRUE', 'T', '1'].includes(print(flag)) : otherwise;
const isFlag = (flag?: Expression): boolean => !flag || /^(TRUE|FALSE|T|F)$/.test(print(flag));

/** The texts of a constant such as "low" or c("low", "high"). */
export function constants(expression: Expression): string[] {
  if (expression.kind === 'text') return [expression.value];
  if (expression.kind === 'call' && expression.name === 'c')
    return expression.args.flatMap(({ value }) => constants(value));
  if (/^(-?[\d.]+|TRUE|FALSE)$/.test(print(expression))) return [print(expression)];
  const [from, to] = /^(-?\d{1,3}):(-?\d{1,3})$/.exec(print(expression))?.slice(1).map(Number) ?? [];
  if (from <= to) return range(from, to + 1).map(String);
  throw new InputError(`${print(expression)} is not a list of levels. Put them in quotes, as in c("low", "high").`);
}

const elementwise = (compute: (x: number) => number): FormulaFunction => ({
  parameters: ['x'],
  apply: (evaluator, x) => numbers(evaluator.numbers(x).map((value) => compute(value))),
});

const summary = (compute: (values: Float64Array) => number | undefined): FormulaFunction => ({
  parameters: ['x', 'na.rm?'],
  apply(evaluator, x) {
    const column = evaluator.numbers(x);
    return numbers(column.slice().fill(compute(column.subarray(0, evaluator.observed)) ?? NaN));
  },
});

const factor = (alwaysOrdered: boolean): FormulaFunction => ({
  parameters: ['x', 'levels?', 'ordered?'],
  apply(evaluator, x, levels?: Expression, ordered?: Expression) {
    const found = toFactor(evaluator.value(x));
    const chosen = levels ? factorOfTexts(textsOf(found), [...new Set(constants(levels))]) : found;
    return isTrue(ordered, alwaysOrdered) ? { ...chosen, contrasts: 'polynomial' } : chosen;
  },
});

const scale: FormulaFunction = {
  parameters: ['x', 'center?', 'scale?'],
  apply(evaluator, x, center?: Expression, spread?: Expression) {
    const column = evaluator.numbers(x);
    const known = column.subarray(0, evaluator.observed).filter((value) => !Number.isNaN(value));
    const shift = isFlag(center) ? Number(isTrue(center, true)) * (mean(known) ?? 0) : evaluator.numbers(center!)[0];
    const rootMeanSquare = Math.sqrt(sum(known, (value) => (value - shift) ** 2) / (known.length - 1));
    const unit = isFlag(spread) ? (isTrue(spread, true) ? rootMeanSquare : 1) : evaluator.numbers(spread!)[0];
    if (unit === 0)
      throw new InputError(
        `${print(x)} is the same in every row, so it has no effect to estimate. Take it out of the formula.`,
      );
    return numbers(column.map((value) => (value - shift) / unit));
  },
};

const relevel: FormulaFunction = {
  parameters: ['x', 'ref'],
  apply(evaluator, x, ref) {
    const found = toFactor(evaluator.value(x));
    const first = ref.kind === 'number' ? found.levels[ref.value - 1] : constants(ref)[0];
    if (!found.levels.includes(first)) {
      throw new InputError(
        `${print(x)} has no level ${print(ref)}. Choose from ${found.levels.slice(0, 12).join(', ')}.`,
      );
    }
    return factorOfTexts(textsOf(found), [...new Set([first, ...found.levels])]);
  },
};

const CONTRASTS = new Map<string, Factor['contrasts']>([
  ['treatment', 'treatment'],
  ['sum', 'sum'],
  ['poly', 'polynomial'],
]);

const withContrasts: FormulaFunction = {
  parameters: ['object', 'contr'],
  apply(evaluator, x, name) {
    const contrasts = CONTRASTS.get(print(name).replace(/"|contr\./g, ''));
    if (!contrasts)
      throw new InputError(`Blafe does not know the contrasts ${print(name)}. Use treatment, sum or poly.`);
    return { ...toFactor(evaluator.value(x)), contrasts };
  },
};

const poly: FormulaFunction = {
  parameters: ['x', 'degree', 'raw?'],
  apply(evaluator, x, degree, raw?: Expression) {
    if (degree.kind !== 'number' || !Number.isInteger(degree.value) || degree.value < 1 || degree.value > MAX_DEGREE) {
      throw new InputError(`The degree of poly() must be a whole number from 1 to ${MAX_DEGREE}, as in poly(x, 2).`);
    }
    const column = evaluator.numbers(x);
    const powers = range(1, degree.value + 1);
    const columns = isTrue(raw, false)
      ? powers.map((power) => column.map((value) => value ** power))
      : orthogonalPolynomials(column, degree.value, evaluator.observed);
    return { kind: 'numbers', columns, suffixes: powers.length > 1 ? powers.map(String) : [''] };
  },
};

const asNumbers = (round: (x: number) => number): FormulaFunction => ({
  parameters: ['x'],
  apply(evaluator, x) {
    const value = evaluator.value(x);
    if (value.kind === 'numbers' || isLogical(value))
      return numbers(evaluator.numbers(x).map((number) => round(number)));
    return numbers(Float64Array.from(value.codes, (code) => code + 1 || NaN));
  },
});

const unchanged: FormulaFunction = { parameters: ['x'], apply: (evaluator, x) => evaluator.value(x) };

/** The functions of R that a formula may call. */
export const formulaFunctions = new Map<string, FormulaFunction>(
  Object.entries({
    I: unchanged,
    offset: elementwise(Number),
    scale,
    poly,
    factor: factor(false),
    'as.factor': factor(false),
    ordered: factor(true),
    'as.ordered': factor(true),
    relevel,
    C: withContrasts,
    'as.numeric': asNumbers(Number),
    'as.integer': asNumbers(Math.trunc),
    log: {
      parameters: ['x', 'base?'],
      apply(evaluator, x, base?: Expression) {
        const unit = base ? Math.log(evaluator.numbers(base)[0]) : 1;
        return numbers(evaluator.numbers(x).map((value) => Math.log(value) / unit));
      },
    },
    ...Object.fromEntries(
      (['log2', 'log10', 'log1p', 'exp', 'sqrt', 'abs', 'sign', 'floor', 'sin', 'cos', 'asin'] as const).map((name) => [
        name,
        elementwise((x) => Math[name](x)),
      ]),
    ),
    mean: summary(mean),
    median: summary(median),
    sd: summary(deviation),
    min: summary((values) => min(values)),
    max: summary((values) => max(values)),
    ifelse: {
      parameters: ['test', 'yes', 'no'],
      apply(evaluator, ...args) {
        const [test, yes, no] = args.map((arg) => evaluator.numbers(arg));
        return numbers(test.map((truth, row) => (Number.isNaN(truth) ? NaN : (truth ? yes : no)[row])));
      },
    },
    cbind: {
      parameters: ['successes', 'failures'],
      apply: (evaluator, ...args) => ({
        kind: 'numbers',
        columns: args.map((arg) => evaluator.numbers(arg)),
        suffixes: args.map(print),
      }),
    },
  } satisfies Record<string, FormulaFunction>),
);
