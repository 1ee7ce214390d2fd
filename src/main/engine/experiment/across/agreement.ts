import type { View } from '../../../../shared/api/analysis';
import { pairId } from '../../../../shared/figures/owners';
import type { Plot } from '../../../../shared/figures/plot';
import { counted, formatR, statedP } from '../../../../shared/format';
import { tableOf } from '../../../../shared/table';
import { pearson, spearman } from '../../stats/correlation';
import { correlationInterval, correlationP } from '../../stats/correlation-tests';
import { fitLinear } from '../../stats/linear-fit';
import { rRange } from '../by-item/phrases';
import { statedR } from '../by-item/views/ranking';
import { farthest } from '../by-item/views/scatter';
import type { Compared } from './profile';

/** An interval for r needs this many. */
export const MIN_SHARED = 4;

interface Agreement {
  first: Compared;
  second: Compared;
  words: string[];
  x: number[];
  y: number[];
  r: number;
  low: number;
  high: number;
  p: number;
}

/** Each experiment with each later one. */
export function pairsOf<Entry>(entries: Entry[]): [Entry, Entry][] {
  return entries.flatMap((first, index) => entries.slice(index + 1).map((second): [Entry, Entry] => [first, second]));
}

function agreementOf([first, second]: [Compared, Compared]): Agreement {
  const rowInSecond = new Map(second.numbers.map((number, row) => [number, row]));
  const rows = [...first.numbers.keys()].filter((row) => rowInSecond.has(first.numbers[row]));
  const x = rows.map((row) => first.values[row]);
  const y = rows.map((row) => second.values[rowInSecond.get(first.numbers[row])!]);
  const r = rows.length < MIN_SHARED ? NaN : pearson(x, y);
  const words = rows.map((row) => first.words[row].label);
  return { first, second, words, x, y, r, ...correlationInterval(r, x.length), p: correlationP(r, x.length) };
}

/** For a pair such as ratings and response times, whose correlation should be negative. */
export const opposition = (first: Compared, second: Compared): string =>
  first.measure.higherIsWorse === second.measure.higherIsWorse
    ? ''
    : ', the two measures running in opposite directions';

function inWords(agreement: Agreement): string {
  const { first, second, words, r, p } = agreement;
  const start = `${first.name} and ${second.name} shared ${counted(words.length, 'analyzed item')}`;
  if (Number.isNaN(r)) return `${start}, too few or too alike to correlate.`;
  const measures = [...new Set([first, second].map(({ measure }) => measure.many))].join(' and ');
  return `${start}, whose ${measures} correlated at ${statedR(agreement)}, ${statedP(p)}${opposition(first, second)}.`;
}

/** One set of values against another, with the least-squares line. The worst misses are named. */
export function againstEachOther(x: number[], y: number[], words: string[]): Plot['marks'] {
  const { coefficients, residuals } = fitLinear([x], y);
  const ends = [x.reduce((a, b) => Math.min(a, b)), x.reduce((a, b) => Math.max(a, b))];
  return [
    { kind: 'line', x: ends, y: ends.map((value) => coefficients[0] + coefficients[1] * value) },
    { kind: 'points', x, y, words, labeled: farthest(residuals).map((row) => words[row]) },
  ];
}

function plotOf({ first, second, words, x, y, r, low, high }: Agreement): Plot {
  return {
    id: pairId('agreement', first.id, second.id),
    title: `${second.name} against ${first.name}`,
    experiment: `${first.name} and ${second.name}`,
    x: { label: `${first.measure.label} in ${first.name}` },
    y: { label: `${second.measure.label} in ${second.name}` },
    marks: againstEachOther(x, y, words),
    annotation: `r = ${formatR(r)} ${rRange({ low, high })}`,
  };
}

export function agreementView(experiments: Compared[]): View {
  const pairs = pairsOf(experiments).map(agreementOf);
  const correlated = pairs.filter(({ r }) => !Number.isNaN(r));
  const sharing = pairs.filter(({ words }) => words.length > 0);
  const table = tableOf({ id: 'experiment-agreement', title: 'Agreement on shared items' }, correlated, [
    { key: 'first', label: 'Experiment', of: ({ first }) => first.name },
    { key: 'second', label: 'With', of: ({ second }) => second.name },
    { key: 'n', label: 'Shared items', format: 'integer', of: ({ words }) => words.length },
    {
      key: 'r',
      label: 'r',
      format: 'r',
      digits: 3,
      help: 'Pearson’s correlation of the items’ values.',
      of: ({ r }) => r,
    },
    { key: 'low', label: '95% from', format: 'r', help: 'The confidence interval of r.', of: ({ low }) => low },
    { key: 'high', label: 'to', format: 'r', of: ({ high }) => high },
    { key: 'p', label: 'p', format: 'p', of: ({ p }) => p },
    {
      key: 'rho',
      label: 'ρ',
      format: 'r',
      help: 'Spearman’s correlation of the ranks.',
      of: ({ x, y }) => spearman(x, y),
    },
  ]);
  return {
    text: sharing.length > 0 ? sharing.map(inWords) : ['The experiments share no items.'],
    plots: correlated.map(plotOf),
    tables: correlated.length > 0 ? [table] : [],
  };
}
