import { formatCount, formatNumber, formatR } from '../../../../shared/format';
import { finiteOrNull } from '../../../../shared/numbers';
import { type Progress, stage } from '../../../../shared/progress';
import type { ResponsesSection } from '../../../../shared/project/responses';
import type { ReliabilityView } from '../../../../shared/ratings/views';
import { cached } from '../../memoize';
import { measureOf, taskOf } from '../tasks';
import { icc } from './icc';
import { omegaSquared, splitHalfOf } from './reliability';
import { analyzedObservations } from './trials';

type Row = [statistic: string, value: number | undefined, meaning: string];

const reports = new WeakMap<ResponsesSection, ReliabilityView>();

function report(responses: ResponsesSection, progress: Progress): ReliabilityView {
  const observations = analyzedObservations(responses);
  const split = splitHalfOf(responses, stage(progress, 0, 0.5, 'Splitting the participants'));
  const measure = measureOf(responses);
  const [{ plural, splits }, { many }] = [measure.estimator(responses), measure.words(responses, () => [])];
  // ω² and the ICCs need each trial to belong to one item, so a forced choice has neither.
  const hasOneItem = !observations.other;
  const omega = hasOneItem ? omegaSquared(observations) : NaN;
  const agreement = hasOneItem ? icc(observations, stage(progress, 0.5, 1, 'Estimating agreement')) : undefined;
  const k = agreement ? formatNumber(agreement.k, Number.isInteger(agreement.k) ? 0 : 1) : 'k';
  const rows: Row[] = [
    [
      'Split-half r',
      split?.r,
      `The mean correlation between two random halves of the participants, over ${formatCount(splits)} splits.`,
    ],
    ['Spearman–Brown', split?.spearmanBrown, `The reliability of the item ${plural} over all participants.`],
    ['Noise ceiling', split?.ceiling, `The highest r with these ${plural} that any model can be expected to reach.`],
  ];
  if (hasOneItem)
    rows.push(
      [
        'ω² for items',
        omega,
        `The share of the variance in single ${taskOf(responses).noun}s that is due to the item.`,
      ],
      ['ICC(2,1)', agreement?.single, 'How well two single participants agree.'],
      ['ICC(2,k)', agreement?.average, `How well the means of two groups of ${k} participants would agree.`],
    );
  const sentences = [
    split &&
      `The split-half correlation of the item ${plural} was ${formatR(split.r)} (Spearman–Brown reliability ${formatR(split.spearmanBrown)}), which puts the noise ceiling at r = ${formatR(split.ceiling)}.`,
    Number.isFinite(omega) && `For items, ω² was ${formatR(omega)}.`,
    agreement &&
      Number.isFinite(agreement.single) &&
      `ICC(2,1) was ${formatR(agreement.single)} and ICC(2,k) was ${formatR(agreement.average)} (k = ${k}).`,
  ].filter(Boolean);
  return {
    table: {
      id: 'reliability',
      title: `Reliability of the ${many}`,
      columns: [
        { key: 'statistic', label: 'Statistic' },
        { key: 'value', label: 'Value', format: 'r', digits: 3 },
      ],
      rows: rows.map(([statistic, value]) => [statistic, finiteOrNull(value)]),
      note:
        agreement?.method === 'REML'
          ? `Not everyone has a value for every item, so the ICCs come from variance components (REML), and k = ${k} is the harmonic mean of the participants per item.`
          : undefined,
    },
    meanings: rows.map(([, , meaning]) => meaning),
    summary: sentences.join(' '),
  };
}

export function reliabilityReport(responses: ResponsesSection, progress: Progress): ReliabilityView {
  return cached(reports, responses, () => report(responses, progress));
}
