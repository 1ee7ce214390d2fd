import type { Numbers, View } from '../../../../../shared/api/analysis';
import type { Plot } from '../../../../../shared/figures/plot';
import { formatCount, formatR, listed } from '../../../../../shared/format';
import type { Progress } from '../../../../../shared/progress';
import { type Table, tableOf } from '../../../../../shared/table';
import { RESAMPLES } from '../../../stats/commonality';
import { pearson } from '../../../stats/correlation';
import { type Comparison, otherSide, sides } from '../comparison';
import { outcomeOf, type Shares } from '../outcome';
import { bothOrdersFindings, bothOrdersMethods } from '../paper/both-orders';
import { hasValues, type Study } from '../study';
import { correlationTable } from './correlations';
import type { ViewDefinition } from './definition';
import { testFields } from './fields';
import { scatterOf } from './scatter';

/** Albright (2007) enters the phonotactic score first, and then swaps. */
export const firstEntered = ['phonotactic', 'lexical'] as const;

export function ordersOf(study: Study, comparison: Comparison): Numbers['orders'] {
  return firstEntered.map((first) => {
    const { r2Before, r2After, f, p } = comparison[otherSide(first)].unique;
    return { first: study[first].name, second: study[otherSide(first)].name, r2First: r2Before, r2Both: r2After, f, p };
  });
}

function show(study: Study, progress: Progress): View {
  const outcome = outcomeOf(study, progress);
  const { shares } = outcome;
  const scored = sides.filter((side) => hasValues(study[side]));
  if (scored.length < 2) return { text: [], plots: scored.map((side) => scatterOf(study, study[side])), tables: [] };
  return {
    text: [],
    plots: [
      ...sides.map((side) => scatterOf(study, study[side])),
      ...(shares ? [sharesPlot(shares)] : []),
      disagreementPlot(study),
    ],
    tables: [
      ordersTable(study, outcome),
      ...(shares ? [sharesTable(study, shares)] : []),
      ...(study.covariates.length > 0 ? [predictorsTable(study)] : []),
    ],
  };
}

function ordersTable(study: Study, comparison: Comparison): Table {
  const covariates = listed(study.covariates.map(({ phrase }) => phrase));
  const r = pearson(study.lexical.values, study.phonotactic.values);
  const between = Number.isNaN(r) ? '' : ` The two correlate at r = ${formatR(r)}.`;
  const orders = firstEntered.map((first) => ({
    first,
    second: otherSide(first),
    gain: comparison[otherSide(first)].unique,
  }));
  return tableOf(
    {
      id: 'both-orders',
      title: 'Both orders of entry',
      note: `Each row asks whether the second score explains anything that the first has not.${between}${covariates && ` Both values of R² include the covariates (${covariates}).`}`,
    },
    orders,
    [
      { key: 'first', label: 'Entered first', of: ({ first }) => study[first].label },
      { key: 'second', label: 'Entered second', of: ({ second }) => study[second].label },
      {
        key: 'r2First',
        label: 'R² first',
        format: 'r',
        digits: 3,
        help: 'The variance that the first score explains.',
        of: ({ gain }) => gain.r2Before,
      },

      {
        key: 'r2Both',
        label: 'R² both',
        format: 'r',
        digits: 3,
        help: 'The variance that the two explain together.',
        of: ({ gain }) => gain.r2After,
      },
      {
        key: 'gain',
        label: 'Gain',
        format: 'percent',
        help: 'What the second score adds.',
        of: ({ gain }) => gain.share,
      },
      {
        key: 'beta',
        label: 'β',
        format: 'number',
        digits: 2,
        help: `The slope of the second score, in SDs of ${study.measure.one} per SD of score.`,
        of: ({ gain }) => gain.beta,
      },
      ...testFields<(typeof orders)[number]>(({ gain }) => gain),
    ],
  );
}

const parts = ['lexical', 'shared', 'phonotactic'] as const;

function sharesTable(study: Study, shares: Shares): Table {
  const labels = {
    lexical: `Unique to ${study.lexical.phrase}`,
    shared: 'Shared',
    phonotactic: `Unique to ${study.phonotactic.phrase}`,
    difference: 'Lexical minus phonotactic',
  };
  const suppression =
    shares.shared.value < 0
      ? ' The shared part is negative when the scores explain more together than their two R² add up to.'
      : '';
  return tableOf(
    {
      id: 'commonality',
      title: 'Commonality',
      note: `Shares of the variance in the ${study.measure.many}, with 95% intervals from ${formatCount(RESAMPLES)} resamples of the items.${suppression}`,
    },
    [...parts, 'difference'] as const,
    [
      { key: 'part', label: 'Part', of: (part) => labels[part] },
      { key: 'share', label: 'Share', format: 'percent', of: (part) => shares[part].value },
      { key: 'low', label: '95% from', format: 'percent', of: (part) => shares[part].low },
      { key: 'high', label: 'to', format: 'percent', of: (part) => shares[part].high },
    ],
  );
}

function sharesPlot(shares: Shares): Plot {
  return {
    id: 'commonality',
    title: 'Unique and shared variance',
    x: { label: '', categories: ['Unique lexical', 'Shared', 'Unique phonotactic'] },
    y: { label: 'Share of the variance (95% interval)', format: 'percent' },
    marks: [
      { kind: 'rule', axis: 'y', value: 0 },
      ...parts.map((part, at): Plot['marks'][number] => {
        const [value, low, high] = (['value', 'low', 'high'] as const).map((key) => [shares[part][key]]);
        return {
          kind: 'intervals',
          axis: 'y',
          at: [at],
          value,
          low,
          high,
          color: part === 'shared' ? 'neutral' : part,
        };
      }),
    ],
  };
}

/** Only the items off the diagonal of this plot can tell the two models apart. */
function disagreementPlot(study: Study): Plot {
  const against = {
    ...study,
    ratings: study.phonotactic.values,
    measure: { ...study.measure, label: study.phonotactic.label },
    ceiling: undefined,
  };
  return {
    ...scatterOf(against, { ...study.lexical, tone: 'neutral' }, 'Where the two models disagree'),
    id: 'predictors',
  };
}

function predictorsTable(study: Study): Table {
  const predictors = [
    ...sides.map((side) => study[side]),
    ...study.covariates
      .filter(({ columns }) => columns.length === 1)
      .map(({ label, columns }) => ({ label, values: columns[0] })),
  ];
  return correlationTable({ id: 'predictor-correlations', title: 'Correlations among the predictors' }, predictors);
}

export const ordersView: ViewDefinition = {
  name: 'orders',
  label: 'Both orders',
  question: 'scores',
  help: 'Each score is entered first, and the other is asked to add to it. What either could explain is shared.',
  topic: 'both-orders',
  show,
  inPaper: {
    title: 'Lexical against phonotactic score',
    standing: ({ plan }) => (plan.calledFor.scores ? 'planned' : 'omitted'),
    methods: bothOrdersMethods,
    findings: bothOrdersFindings,
  },
};
