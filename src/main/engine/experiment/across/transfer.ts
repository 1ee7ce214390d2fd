import { groups, sum } from 'd3-array';
import type { View } from '../../../../shared/api/analysis';
import { withoutColumns } from '../../../../shared/design/stimuli';
import { pairId } from '../../../../shared/figures/owners';
import type { Plot } from '../../../../shared/figures/plot';
import { formatR, listed, uncapitalized } from '../../../../shared/format';
import { tableOf } from '../../../../shared/table';
import { pearson } from '../../stats/correlation';
import { fitLinear } from '../../stats/linear-fit';
import { pick } from '../../stats/vectors';
import { MIN_ITEMS } from '../by-item/comparison';
import { type Score, scoredRows } from '../by-item/study';
import { againstEachOther, opposition, pairsOf } from './agreement';
import type { Compared } from './profile';

export interface Transfer {
  from: Compared;
  to: Compared;
  scores: Score[];
  /** The rows of `to` that have every score. */
  rows: number[];
  predicted: number[];
  observed: number[];
  r2Fitted: number;
  r: number;
  /** NaN unless the two are on one scale. */
  r2Tested: number;
  r2Refitted: number;
}

function dataOf({ scores, values }: Compared, ids: string[]): { rows: number[]; x: number[][]; y: number[] } {
  const used = ids.map((id) => scores.find((score) => score.id === id)!);
  const rows = scoredRows(...used);
  return { rows, x: used.map((score) => pick(score.values, rows)), y: pick(values, rows) };
}

/** Predicts one experiment's items with the coefficients that the other gave. */
function transfer(from: Compared, to: Compared, ids: string[]): Transfer | [] {
  const [training, test] = [dataOf(from, ids), dataOf(to, ids)];
  if (Math.min(training.rows.length, test.rows.length) < MIN_ITEMS) return [];
  const [fit, refit] = [training, test].map(({ x, y }) => fitLinear(x, y));
  // A score that adds nothing to the others has no coefficient.
  const [intercept, ...slopes] = Array.from(fit.coefficients, (coefficient) => coefficient || 0);
  const predicted = test.y.map((_, row) => intercept + sum(slopes, (slope, index) => slope * test.x[index][row]));
  const misses = sum(test.y, (value, row) => (value - predicted[row]) ** 2);
  const hasOneScale = from.scale === to.scale && !opposition(from, to);
  return {
    from,
    to,
    scores: ids.map((id) => from.scores.find((score) => score.id === id)!),
    rows: test.rows,
    predicted,
    observed: test.y,
    r2Fitted: fit.r2,
    r: pearson(predicted, test.y),
    r2Tested: hasOneScale && refit.tss > 0 ? 1 - misses / refit.tss : NaN,
    r2Refitted: refit.r2,
  };
}

/** Pilot to Main and Main to Pilot, each with the first one's two scores together and then with either alone. */
export function transfersOf(experiments: Compared[]): Transfer[] {
  return pairsOf(experiments)
    .flatMap((pair) => [pair, pair.toReversed()])
    .flatMap(([from, to]) => [from.main, ...from.main.map((id) => [id])].flatMap((ids) => transfer(from, to, ids)));
}

function sharedIn({ from, to, rows }: Transfer): number {
  const fitted = new Set(from.numbers);
  return rows.filter((row) => fitted.has(to.numbers[row])).length;
}

/** One sentence for all that a regression on one experiment predicts. */
function inWords([from, transfers]: [Compared, Transfer[]]): string {
  const predictions = transfers.map(({ to, r, r2Tested, r2Refitted }) => {
    const level = r2Tested < 0 && r > 0 ? ', being at the wrong level' : '';
    const exact = Number.isNaN(r2Tested) ? '' : `; R² = ${formatR(r2Tested)} with unchanged coefficients${level}`;
    return `the ${to.measure.many} of ${to.name} at r = ${formatR(r)}${opposition(from, to)} (R = ${formatR(Math.sqrt(r2Refitted))} when refitted${exact})`;
  });
  const scores = listed(transfers[0].scores.map(({ phrase }) => phrase));
  return `Fitted to ${from.name}, the regression on ${scores} predicted ${listed(predictions)}.`;
}

function plotOf({ from, to, rows, predicted, observed, r }: Transfer): Plot {
  const words = rows.map((row) => to.words[row].label);
  return {
    id: pairId('predicted', from.id, to.id),
    title: `${to.name} predicted from ${from.name}`,
    experiment: `${to.name} from ${from.name}`,
    x: { label: `Predicted ${uncapitalized(from.measure.label)}` },
    y: { label: to.measure.label },
    marks: againstEachOther(predicted, observed, words),
    annotation: `r = ${formatR(r)}`,
  };
}

export function transferView(transfers: Transfer[]): View {
  if (transfers.length === 0)
    return {
      text: [`Testing a model on another experiment needs ${MIN_ITEMS} items with its scores in each.`],
      plots: [],
      tables: [],
    };
  const whole = transfers.filter(({ scores, r }) => scores.length > 1 && !Number.isNaN(r));
  const note =
    'Linear regressions by item, without covariates. Shared items were also among those that the model was fitted on. A tested R² keeps the coefficients, so it is given only within one scale, and can be negative.';
  const share = { format: 'r', digits: 3 } as const;
  const table = tableOf(
    { id: 'experiment-transfer', title: 'Models fitted on one experiment and tested on another', note },
    transfers,
    [
      { key: 'fitted_on', label: 'Fitted on', of: ({ from }) => from.name },
      { key: 'tested_on', label: 'Tested on', of: ({ to }) => to.name },
      { key: 'model', label: 'Model', of: ({ scores }) => scores.map(({ label }) => label).join(' + ') },
      {
        key: 'n',
        label: 'Items',
        format: 'integer',
        help: 'The items that it was tested on.',
        of: ({ rows }) => rows.length,
      },
      {
        key: 'shared',
        label: 'Shared',
        format: 'integer',
        help: 'Those of them that both experiments have.',
        of: sharedIn,
      },
      {
        key: 'r2_fitted',
        label: 'R² fitted',
        ...share,
        help: 'In the experiment that it was fitted on.',
        of: ({ r2Fitted }) => r2Fitted,
      },
      {
        key: 'r_tested',
        label: 'r tested',
        ...share,
        help: 'The correlation of its predictions with the other’s values.',
        of: ({ r }) => r,
      },
      {
        key: 'r2_tested',
        label: 'R² tested',
        ...share,
        help: 'The share of the other’s variance that its predictions explain as they are.',
        of: ({ r2Tested }) => r2Tested,
      },
      {
        key: 'r2_refitted',
        label: 'R² refitted',
        ...share,
        help: 'What the same scores reach when fitted on the other.',
        of: ({ r2Refitted }) => r2Refitted,
      },
    ],
  );
  const hasOneScale = transfers.some(({ r2Tested }) => !Number.isNaN(r2Tested));
  return {
    text: groups(whole, ({ from }) => from).map(inWords),
    plots: whole.map(plotOf),
    tables: [hasOneScale ? table : withoutColumns(table, ['r2_tested'])],
  };
}
