import { range, sort } from 'd3-array';
import { onlyText, type View } from '../../../../../shared/api/analysis';
import type { Plot } from '../../../../../shared/figures/plot';
import { counted, someOf } from '../../../../../shared/format';
import { type Table, tableOf } from '../../../../../shared/table';
import { normalQuantile } from '../../../stats/distributions';
import { fitLinear, type Influence, influenceOf, type LinearFit } from '../../../stats/linear-fit';
import { pick } from '../../../stats/vectors';
import { compareWithout, influentialRows } from '../checks';
import { compare, type Comparison, isDecidable, type Side, sides } from '../comparison';
import { addedBy } from '../paper/both-orders';
import { concluded, conclusionOf } from '../phrases';
import { dataOf, type Study } from '../study';
import type { ViewDefinition } from './definition';
import { itemFields } from './items';
import { farthest } from './scatter';

/** How many words are listed in each direction. */
const LISTED = 10;

const ways = ['over', 'under'] as const;
type Way = (typeof ways)[number];

function show(study: Study): View {
  const comparison = compare(dataOf(study));
  const influence = influenceOf(comparison.fit);
  if (influence.standardized.every(Number.isNaN)) {
    return onlyText('The regression leaves no residuals to inspect.');
  }
  const influential = influentialRows(comparison);
  return {
    text: [...sides.flatMap((side) => missesInWords(study, side)), ...influenceInWords(study, comparison, influential)],
    plots: [
      residualPlot(study, comparison),
      normalPlot(study, influence.standardized, {
        id: 'normal-residuals',
        title: 'Normal probability of the residuals',
        label: 'Standardized residual',
      }),
      influencePlot(study, influence),
      normalPlot(study, new Float64Array(study.ratings), {
        id: 'normal-ratings',
        title: `Normal probability of the ${study.measure.many}`,
        label: study.measure.label,
      }),
    ],
    tables: [
      ...ways.flatMap((way) => sides.map((side) => missesTable(study, side, way))),
      ...(influential.length > 0 ? [influenceTable(study, influence, influential)] : []),
    ],
  };
}

function influenceInWords(study: Study, comparison: Comparison, influential: number[]): string[] {
  if (influential.length === 0) return ['No item had a Cook’s distance above 4/n.'];
  const names = someOf(influential.map((row) => study.items[row]));
  const found = `Cook’s distance was above 4/n for ${counted(influential.length, 'item')}: ${names}.`;
  const without = compareWithout(dataOf(study), influential);
  if (!isDecidable(comparison) || !isDecidable(without)) return [found];
  const change = conclusionOf(without) === conclusionOf(comparison) ? 'was the same' : 'changed';
  return [
    found,
    `Without ${influential.length === 1 ? 'it' : 'them'} the conclusion ${change}: ${concluded(study, without)} (${addedBy(study, without)}).`,
  ];
}

/** The items that one score alone overestimates or underestimates, the worst first. */
function missesOf(study: Study, side: Side, way: Way): LinearFit & { rows: number[] } {
  const fit = fitLinear([study[side].values], study.ratings);
  const miss = (row: number): number => (way === 'over' ? -fit.residuals[row] : fit.residuals[row]);
  const missed = range(study.items.length).filter((row) => miss(row) > 0);
  return { ...fit, rows: sort(missed, (row) => -miss(row)).slice(0, LISTED) };
}

function missesInWords(study: Study, side: Side): string[] {
  const [over, under] = ways.map((way) => study.items[missesOf(study, side, way).rows[0]]);
  return over && under
    ? [
        `${study[side].phrase} most overestimated the ${study.measure.one} of ${over}, and most underestimated that of ${under}.`,
      ]
    : [];
}

function missesTable(study: Study, side: Side, way: Way): Table {
  const { fitted, residuals, rows } = missesOf(study, side, way);
  return tableOf({ id: `${side}-${way}rated`, title: `Most ${way}estimated by ${study[side].phrase}` }, rows, [
    ...itemFields(study),
    {
      key: 'predicted',
      label: 'Predicted',
      format: 'number',
      digits: 2,
      tone: side,
      help: `The ${study.measure.one} that this model alone predicts.`,
      of: (row) => fitted[row],
    },
    {
      key: 'residual',
      label: 'Residual',
      format: 'number',
      digits: 2,
      help: `The ${study.measure.one} less the prediction.`,
      of: (row) => residuals[row],
    },
  ]);
}

function influenceTable(study: Study, { standardized, leverage, cook }: Influence, rows: number[]): Table {
  return tableOf(
    { id: 'influential-items', title: 'Influential items', note: 'These items were kept in the analysis.' },
    rows,
    [
      ...itemFields(study),
      {
        key: 'standardized',
        label: 'Standardized residual',
        format: 'number',
        digits: 2,
        help: 'The miss, in units of its standard error.',
        of: (row) => standardized[row],
      },
      {
        key: 'leverage',
        label: 'Leverage',
        format: 'r',
        digits: 3,
        help: 'How unusual the item’s scores are, from 0 to 1.',
        of: (row) => leverage[row],
      },
      {
        key: 'cook',
        label: 'Cook’s distance',
        format: 'number',
        digits: 3,
        help: 'How far the predictions move without the item.',
        of: (row) => cook[row],
      },
    ],
  );
}

function pointsOf(
  { items }: Study,
  rows: number[],
  x: ArrayLike<number>,
  y: ArrayLike<number>,
  labeled: number[],
): Plot['marks'][number] {
  const named = (some: number[]): string[] => some.map((row) => items[row]);
  return {
    kind: 'points',
    x: rows.map((row) => x[row]),
    y: rows.map((row) => y[row]),
    words: named(rows),
    labeled: named(labeled),
    color: 'neutral',
  };
}

const finiteRows = (values: Float64Array): number[] =>
  range(values.length).filter((row) => Number.isFinite(values[row]));

function residualPlot(study: Study, { fit: { fitted, residuals } }: Comparison): Plot {
  return {
    id: 'residuals',
    title: 'Residuals with both scores entered',
    x: { label: `Predicted ${study.measure.one}` },
    y: { label: 'Residual' },
    marks: [
      { kind: 'rule', axis: 'y', value: 0 },
      pointsOf(study, finiteRows(residuals), fitted, residuals, farthest(residuals)),
    ],
  };
}

function influencePlot(study: Study, { leverage, standardized, cook }: Influence): Plot {
  return {
    id: 'influence',
    title: 'Leverage and influence',
    x: { label: 'Leverage' },
    y: { label: 'Standardized residual' },
    marks: [
      { kind: 'rule', axis: 'y', value: 0 },
      pointsOf(study, finiteRows(standardized), leverage, standardized, farthest(cook)),
    ],
  };
}

/** Plotting positions are those of R's `ppoints`. The line is the least-squares one. */
function normalPlot(
  study: Study,
  values: Float64Array,
  { id, title, label }: Record<'id' | 'title' | 'label', string>,
): Plot {
  const rows = sort(finiteRows(values), (row) => values[row]);
  const offset = rows.length > 10 ? 1 / 2 : 3 / 8;
  const expected = new Float64Array(values.length);
  rows.forEach((row, place) => (expected[row] = normalQuantile((place + 1 - offset) / (rows.length + 1 - 2 * offset))));
  const { fitted } = fitLinear([pick(expected, rows)], pick(values, rows));
  const ends = [0, rows.length - 1];
  return {
    id,
    title,
    x: { label: 'Normal quantile' },
    y: { label },
    marks: [
      { kind: 'line', x: pick(expected, pick(rows, ends)), y: pick(fitted, ends), dashed: true, color: 'neutral' },
      pointsOf(study, rows, expected, values, []),
    ],
  };
}

export const residualsView: ViewDefinition = {
  name: 'residuals',
  label: 'Misses',
  question: 'items',
  help: 'The words that each model gets most wrong, and checks of the regression. Click a word to see why it scores as it does.',
  topic: 'misses',
  show,
  needsBothScores: true,
  inPaper: {
    title: 'Residuals and influential items',
    methods: () => [
      [
        'Residuals were inspected for each score alone, and the regression on both was repeated without the items whose Cook’s distance exceeded 4/n.',
      ],
    ],
  },
};
