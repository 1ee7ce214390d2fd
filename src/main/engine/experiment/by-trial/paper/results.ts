import { min } from 'd3-array';
import type { Report } from '../../../../../shared/api/regression';
import { paragraphOf, SEE } from '../../../../../shared/findings';
import { capitalized, counted, formatNumber, quoted, statedP } from '../../../../../shared/format';
import { clamp } from '../../../../../shared/numbers';
import type { Coefficient, Doubt, Orders } from '../../../../../shared/regression';
import type { Table } from '../../../../../shared/table';
import { isSignificant } from '../../../stats/distributions';
import type { Formula } from '../../../stats/regression/formula/formula';
import { namesInTerm } from '../../../stats/regression/formula/terms';
import type { ModelFrame } from '../../../stats/regression/frame';
import { INTERCEPT } from '../../../stats/regression/model-matrix';
import { statedChiSquare } from '../report/summary';
import { coefficientNamed, type NamedCoefficient, variableInWords } from './terms';

/** More coefficients than this are left to the table, unless they are significant. */
const STATED = 4;

const doubtsInWords: Record<Doubt['kind'], string> = {
  singular: 'The fit was singular, with a random variance at zero or a random correlation at ±1.',
  convergence: 'The model did not converge.',
  separation: 'The outcome was separated, which makes the estimates unreliable.',
  aliased: 'Some terms could not be told from others, and were not estimated.',
  'few-levels': 'A grouping had too few levels or observations to estimate its variance well.',
  'constant-slope': 'A random slope could not be estimated, since its predictor did not vary within the grouping.',
  spelling: 'Some levels of a factor differed only in their spelling.',
  exact: 'The model fitted the data exactly.',
};

export const doubtsOf = ({ fit }: Report): string[] => [...new Set(fit.doubts.map(({ kind }) => doubtsInWords[kind]))];

type Named = Coefficient & Omit<NamedCoefficient, 'term'> & { variables: string[] };

/** With two decimals, or as many as show two digits of a small standard error. */
function size({ estimate, se, low, high }: Coefficient): string {
  const digits = clamp(1 - Math.floor(Math.log10(se || 1)), 2, 8);
  const [b, from, to] = [estimate, low, high].map((value) => formatNumber(value, digits));
  return `b = ${b}, 95% CI [${from}, ${to}]`;
}

function sentence(effect: string, test: { p: number }, statistics: string, sign = 0): string {
  const kind = sign === 0 ? '' : sign > 0 ? 'positive ' : 'negative ';
  return isSignificant(test)
    ? `There was a significant ${kind}${effect}, ${statistics}.`
    : `The ${effect} was not significant, ${statistics}.`;
}

function ofOrders(
  { predictors, unique, interaction }: Orders,
  { extremes }: Report,
  frame: ModelFrame,
  all: Named[],
): string[] {
  const names = predictors.map((name) => variableInWords(frame, { kind: 'name', name }));
  const mains = predictors.map((name, at) => {
    const [test, own] = [unique[at], all.filter(({ variables }) => variables.includes(name))];
    if (test.df === 0) return `The effect of ${names[at]} could not be tested apart from the other terms.`;
    const [lowest, highest] = extremes?.[at] ?? [];
    const statistics = (own.length === 1 ? `${size(own[0])}, ` : '') + statedChiSquare(test);
    if (typeof lowest !== 'string')
      return sentence(`effect of ${names[at]}`, test, statistics, own.length === 1 ? own[0].estimate : 0);
    const way = isSignificant(test) ? ` (${quoted(String(highest))} above ${quoted(lowest)})` : '';
    return sentence(`effect of ${names[at]}${way}`, test, statistics);
  });
  const both = interaction?.df
    ? [sentence(`${names.join(' × ')} interaction`, interaction, statedChiSquare(interaction))]
    : [];
  return [...mains, ...both];
}

function ofCoefficients(coefficients: Named[]): string[] {
  const stated = coefficients.length > STATED ? coefficients.filter(isSignificant).slice(0, 2 * STATED) : coefficients;
  const rest = coefficients.filter((coefficient) => !stated.includes(coefficient));
  const statistic = ({ df, statistic }: Coefficient): string =>
    `${df === undefined ? 'z' : `t(${formatNumber(df, Number.isInteger(df) ? 0 : 1)})`} = ${formatNumber(statistic)}`;
  const clear = rest.filter(isSignificant).length;
  return [
    ...stated.map((own) =>
      sentence(
        `${own.variables.length > 1 ? `${own.label} interaction` : `effect of ${own.label}`}${own.scope}`,
        own,
        `${size(own)}, ${statistic(own)}, ${statedP(own.p)}`,
        own.estimate,
      ),
    ),
    ...(rest.length === 0
      ? []
      : clear > 0
        ? [`Of ${counted(rest.length, 'further coefficient')}, ${counted(clear, 'was', 'were')} significant.`]
        : [
            `No ${stated.length > 0 ? 'other ' : ''}coefficient was significant (smallest ${statedP(min(rest, ({ p }) => p) ?? 1)}).`,
          ]),
  ];
}

export function modelResults(formula: Formula, frame: ModelFrame, report: Report): string[] {
  const { fit, orders } = report;
  const named = (fit.estimates?.coefficients ?? []).flatMap((coefficient): Named[] => {
    const found = coefficientNamed(formula, frame, coefficient.term);
    return found ? [{ ...found, ...coefficient, variables: namesInTerm(found.term) }] : [];
  });
  const others = named.filter(({ variables }) => !variables.every((name) => orders?.predictors.includes(name)));
  const lacking = fit.omitted > 0 ? `; ${counted(fit.omitted, 'other')} lacked a value` : '';
  return paragraphOf(
    `The ${formula.random.length > 0 ? 'mixed' : 'regression'} model was fitted to ${counted(fit.rows, 'response')}${lacking}${SEE}.`,
    ...(orders ? ofOrders(orders, report, frame, named) : []),
    ...ofCoefficients(others),
    ...doubtsOf(report),
  );
}

/** The screen's tables, with words in place of R's names. */
export function tablesInWords(formula: Formula, frame: ModelFrame, { tables, fit }: Report): Table[] {
  const label = (name: string): string =>
    capitalized(
      name === INTERCEPT
        ? 'intercept'
        : (coefficientNamed(formula, frame, name)?.label ?? name.replace(/^(?=[^|]+\|[^|]+$)/, 'threshold ')),
    );
  const places: Record<string, number> = { 'trial-coefficients': 0, 'trial-variances': 1 };
  return tables
    .filter(({ id }) => id in places)
    .map((table) => ({
      ...table,
      rows: table.rows.map((row) => row.with(places[table.id], label(String(row[places[table.id]])))),
      note: table.note?.replace(`${fit.formula}. `, '').replace(/ Terms such as .*? ratings\./, ''),
    }));
}
