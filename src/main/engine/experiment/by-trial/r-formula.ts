import type { Family } from '../../../../shared/regression';
import type { Call, Expression } from '../../stats/regression/formula/expression';
import type { Formula } from '../../stats/regression/formula/formula';
import type { Evaluator } from '../../stats/regression/formula/functions';
import type { Terms } from '../../stats/regression/formula/terms';
import { isLogical, type Value } from '../../stats/regression/formula/values';

const TAKE_FACTORS = ['C', 'relevel'];
const SUMMARIES = ['mean', 'median', 'sd', 'min', 'max'];

const call = (name: string, ...args: Expression[]): Call => ({
  kind: 'call',
  name,
  args: args.map((value) => ({ value })),
});

const withArgument = (node: Call, name: string, value: Expression): Call => ({
  ...node,
  args: [...node.args.filter((arg) => arg.name !== name), { name, value }],
});

const isCategory = (value: Value): boolean => value.kind === 'factor' && !isLogical(value);

/**
 * The formula as R needs it. R keeps missing values and does not take numbers as categories, so `mean(x)` may become
 * `mean(x, na.rm = TRUE)`, and `relevel(x, …)` become `relevel(factor(x), …)`.
 */
export function formulaForR(formula: Formula, family: Family, evaluator: Evaluator): Formula {
  const asFactor = (node: Expression): Expression =>
    isCategory(evaluator.value(node)) ? spelledOut(node) : call('factor', spelledOut(node));

  function spelledOutCall(node: Call): Call {
    const { name, args } = node;
    const subject = args.find((arg) => arg.name === 'x' || arg.name === 'object') ?? args.find((arg) => !arg.name)!;
    const written = {
      ...node,
      args: args.map((arg) => ({
        ...arg,
        value: (arg === subject && TAKE_FACTORS.includes(name) ? asFactor : spelledOut)(arg.value),
      })),
    };
    if (![...SUMMARIES, 'poly'].includes(name) || !evaluator.numbers(subject.value).some(Number.isNaN)) return written;
    if (name !== 'poly') return withArgument(written, 'na.rm', { kind: 'name', name: 'TRUE' });
    const known = call('na.omit', spelledOut(subject.value));
    const ofKnown = { ...node, args: args.map((arg) => (arg === subject ? { ...arg, value: known } : arg)) };
    return withArgument(written, 'coefs', call('attr', ofKnown, { kind: 'text', value: 'coefs' }));
  }

  function spelledOut(node: Expression): Expression {
    switch (node.kind) {
      case 'parentheses':
        return { ...node, inner: spelledOut(node.inner) };
      case 'unary':
        return { ...node, operand: spelledOut(node.operand) };
      case 'binary':
        return { ...node, left: spelledOut(node.left), right: spelledOut(node.right) };
      case 'call':
        return spelledOutCall(node);
      default:
        return node;
    }
  }

  function outcome(node: Expression): Expression {
    if (node.kind === 'call' && node.name === 'cbind') return spelledOut(node);
    if (family !== 'gaussian') return call('factor', spelledOut(node));
    return evaluator.value(node).kind === 'factor' ? call('as.numeric', spelledOut(node)) : spelledOut(node);
  }

  const effects = ({ intercept, terms }: Terms): Terms => ({
    intercept,
    terms: terms.map((term) => term.map(spelledOut)),
  });
  return {
    outcome: outcome(formula.outcome),
    fixed: effects(formula.fixed),
    offsets: formula.offsets.map(spelledOut),
    random: formula.random.map((term) => ({ ...effects(term), group: term.group.map(spelledOut) })),
  };
}
