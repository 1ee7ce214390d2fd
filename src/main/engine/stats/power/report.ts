import { greatest, groups, least, max, sum } from 'd3-array';
import type { PowerView } from '../../../../shared/api/regression';
import type { Mark } from '../../../../shared/figures/plot';
import { SEE } from '../../../../shared/findings';
import { counted, formatPercent } from '../../../../shared/format';
import type { PowerCell, PowerPlan } from '../../../../shared/power';
import { families } from '../../../../shared/regression';
import type { Column } from '../../../../shared/table';
import { wilsonInterval } from '../distributions';

const ENOUGH = 0.8;

function describePlan(plan: PowerPlan): string {
  const unit = plan.family === 'gaussian' ? plan.unit : 'log odds';
  const control =
    plan.controls > 1
      ? `, controlling for ${plan.controls} other predictors with which it had a multiple correlation of ${plan.correlation}`
      : plan.correlation === 0
        ? ''
        : `, controlling for a second predictor correlated at ${plan.correlation}`;
  const effect =
    (plan.predictor === 'conditions' ? 'between two conditions' : 'per standard deviation of a score') + control;
  const residual = plan.family === 'gaussian' ? `, with a residual of ${plan.residualSd}` : '';
  const lists = plan.lists > 1 ? ` Each participant saw one of ${plan.lists} lists.` : '';
  const pairs = plan.isPaired
    ? ' The items formed fixed pairs, with sides counterbalanced, and each trial was a choice within one.'
    : '';
  const baseline =
    plan.family === 'binomial' && plan.baseline !== 0.5 ? ` The baseline was ${formatPercent(plan.baseline, 0)}.` : '';
  return `Power was estimated by fitting a ${families[plan.family].noun} mixed model to ${counted(plan.simulations, 'simulated study', 'simulated studies')} of each size (seed ${plan.seed}), with an effect of ${plan.effect} ${unit} ${effect}. Standard deviations were ${plan.participantSd} for participants, ${plan.slopeSd} for their slopes and ${plan.itemSd} for items${residual}.${baseline}${pairs}${lists}`;
}

type Estimate = PowerCell & { power: number; low: number; high: number };

const estimatesOf = ({ simulations }: PowerPlan, cells: PowerCell[]): Estimate[] =>
  cells.map((cell) => ({ ...cell, power: cell.detected / simulations, ...wilsonInterval(cell.detected, simulations) }));

const described = ({ participants, items, power, low, high }: Estimate): string =>
  `${counted(participants, 'participant')} and ${counted(items, 'item')}, which found the effect in ${formatPercent(power, 0)} of the simulated studies (95% CI ${formatPercent(low, 0)} to ${formatPercent(high, 0)})`;

/** The studies nearest to a design's number of items without having more: for 50, those of 40 among 20, 40 and 80. */
function likeDesign(all: Estimate[], items?: number): Estimate[] {
  if (items === undefined) return all;
  const most = max(all, (cell) => (cell.items <= items ? cell.items : undefined));
  return all.filter((cell) => cell.items === most);
}

const strongest = (estimates: Estimate[]): Estimate | undefined => greatest(estimates, ({ power }) => power);

/** The smallest study with 80% power. */
export function smallestEnough(plan: PowerPlan, cells: PowerCell[], items?: number): Estimate | undefined {
  const enough = likeDesign(estimatesOf(plan, cells), items).filter(({ power }) => power >= ENOUGH);
  return least(enough, (cell) => cell.participants * cell.items);
}

/** The simulation as a methods section would state it. */
export function powerInWords(plan: PowerPlan, cells: PowerCell[], items?: number): string {
  const smallest = smallestEnough(plan, cells, items);
  const best = strongest(likeDesign(estimatesOf(plan, cells), items));
  const result = smallest
    ? `The smallest sample with 80% power was ${described(smallest)}`
    : best
      ? `No sample${items ? ' with the design’s items' : ''} reached 80% power; the best was ${described(best)}`
      : 'Every simulated study had more items than the design';
  return `${describePlan(plan)} ${result}${SEE}.`;
}

export function powerReport(plan: PowerPlan, cells: PowerCell[]): NonNullable<PowerView['last']> {
  const [found, smallest] = [estimatesOf(plan, cells), smallestEnough(plan, cells)];
  const failed = sum(cells, (cell) => cell.failed);
  const verdict = smallest
    ? `The smallest of these studies with 80% power has ${described(smallest)}.`
    : `None of these studies reaches 80% power. The best has ${described(strongest(found)!)}. The predictor varies between items, so more items often help more than more participants.`;
  const share = (key: string, label: string, help: string): Column => ({
    key,
    label,
    help,
    format: 'percent',
    digits: 0,
  });
  const marks = groups(found, ({ items }) => items).flatMap(([items, own], color): Mark[] => {
    const [x, y, low, high] = (['participants', 'power', 'low', 'high'] as const).map((key) =>
      own.map((cell) => cell[key]),
    );
    return [
      { kind: 'line', x, y, color, legend: counted(items, 'item') },
      { kind: 'intervals', axis: 'y', at: x, value: y, low, high, color },
    ];
  });
  return {
    plan,
    summary: [
      plan.effect === 0
        ? 'With an effect of zero, these shares are the rates of false alarms, which should be near 5%.'
        : verdict,
      ...(failed > 0
        ? [
            `${counted(failed, 'simulated study', 'simulated studies')} could not be fitted, and counted as finding nothing.`,
          ]
        : []),
    ],
    table: {
      id: 'power',
      title: 'Power by simulation',
      columns: [
        { key: 'participants', label: 'Participants', format: 'integer' },
        { key: 'items', label: 'Items', format: 'integer' },
        share('power', 'Power', 'The share of simulated studies with p < .05 in the direction of the effect.'),
        share('low', '95% CI low', 'More simulations narrow the interval.'),
        share('high', '95% CI high', 'More simulations narrow the interval.'),
      ],
      rows: found.map(({ participants, items, power, low, high }) => [participants, items, power, low, high]),
    },
    plot: {
      id: 'power-curves',
      title: 'Power by simulation',
      x: { label: 'Participants' },
      y: { label: 'Power', domain: [0, 1], format: 'percent' },
      marks: [{ kind: 'rule', axis: 'y', value: ENOUGH }, ...marks],
    },
  };
}
