import { nameInWords, quoted } from '../../../../../shared/format';
import { columnsNamed } from '../../../stats/regression/data-table';
import { type Expression, print } from '../../../stats/regression/formula/expression';
import type { Formula } from '../../../stats/regression/formula/formula';
import { contains, type Term } from '../../../stats/regression/formula/terms';
import type { ModelFrame } from '../../../stats/regression/frame';

/** Calls that change how a column is coded, and not what it is. */
const RECODINGS = ['scale', 'factor', 'as.factor', 'C', 'ordered', 'relevel'];

/** The Methods say once that a choice is modeled on differences. */
const SIDES = ' (left − right)';

/** `scale(log_gnm)` is “log GNM”, and `log(rt_ms)` “log rt ms”. Any other arithmetic stays as the user wrote it. */
export function variableInWords({ table }: ModelFrame, variable: Expression): string {
  const inWords = (node: Expression): string => {
    if (node.kind === 'name')
      return columnsNamed(table.columns, node.name)[0]?.phrase?.replace(SIDES, '') ?? nameInWords(node.name);
    if (node.kind !== 'call' || node.args.length === 0) return print(node);
    if (RECODINGS.includes(node.name)) return inWords(node.args[0].value);
    return node.name === 'log' && node.args.length === 1 ? `log ${inWords(node.args[0].value)}` : print(node);
  };
  return inWords(variable);
}

export const termInWords = (frame: ModelFrame, term: Term): string =>
  term.map((variable) => variableInWords(frame, variable)).join(' × ');

export const isStandardized = (variable: Expression): boolean => variable.kind === 'call' && variable.name === 'scale';

/** The level that the others are set against, if the variable is a category with treatment contrasts. */
export function baselineOf(frame: ModelFrame, variable: Expression): string | undefined {
  const value = frame.valueOf(variable);
  return value.kind === 'factor' && value.contrasts === 'treatment' ? value.levels[0] : undefined;
}

export interface NamedCoefficient {
  term: Term;
  /** “stress (final) × group (L2)”. */
  label: string;
  /** Where it holds, if it is part of an interaction: “ where group was “L1””. */
  scope: string;
}

/** Reads a coefficient's name in R, such as `stressfinal:groupL2`. Undefined for an intercept or a threshold. */
export function coefficientNamed({ fixed }: Formula, frame: ModelFrame, name: string): NamedCoefficient | undefined {
  const literal = (variable: Expression): string => print(variable).replace(/[^\p{L}\p{N}_\s]/gu, '\\$&');
  // The longest first, since `stress` also starts `stress_type` and `stress:group`.
  const terms = fixed.terms.toSorted((a, b) => b.length - a.length || print(b[0]).length - print(a[0]).length);
  for (const term of terms) {
    const levels = new RegExp(`^${term.map(literal).join('(.*):')}(.*)$`, 's').exec(name)?.slice(1);
    if (!levels) continue;
    const partners = fixed.terms
      .filter((other) => contains(other, term))
      .flatMap((other) => other.filter((variable) => !contains(term, [variable])));
    const conditions = partners.flatMap((variable) => {
      const [words, baseline] = [variableInWords(frame, variable), baselineOf(frame, variable)];
      if (baseline !== undefined) return `${words} was ${quoted(baseline)}`;
      return frame.valueOf(variable).kind === 'factor'
        ? []
        : `${words} was ${isStandardized(variable) ? 'average' : '0'}`;
    });
    return {
      term,
      label: term
        .map((variable, at) => variableInWords(frame, variable) + (levels[at] && ` (${levels[at]})`))
        .join(' × '),
      scope: conditions.length > 0 ? ` where ${[...new Set(conditions)].join(' and ')}` : '',
    };
  }
  return undefined;
}
