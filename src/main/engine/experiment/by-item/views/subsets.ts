import { groups, range, sort } from 'd3-array';
import type { View } from '../../../../../shared/api/analysis';
import type { Plot } from '../../../../../shared/figures/plot';
import { capitalized, counted, formatR } from '../../../../../shared/format';
import { ONSET_COLUMN } from '../../../../../shared/project/analysis';
import { tableOf } from '../../../../../shared/table';
import { pick } from '../../../stats/vectors';
import { textOf } from '../columns';
import { type Comparison, sides } from '../comparison';
import { conclusionInWords } from '../phrases';
import { compareRows, dataOf, type Study } from '../study';
import type { ViewDefinition } from './definition';
import { comparisonFields } from './fields';
import { GRAY } from './scatter';

/** More subsets than this stay in the table, out of the text. */
const STATED = 6;

interface Subset {
  column: string;
  label: string;
  rows: number[];
  comparison: Comparison;
}

/** The columns that divide the items, each with the rows of its levels. */
function groupingsOf({ columns, factors, items }: Study): { name: string; levels: [string, number[]][] }[] {
  return [
    { name: ONSET_COLUMN, values: columns[0].values.map(textOf) },
    ...factors.filter(({ name }) => name !== ONSET_COLUMN),
  ]
    .map(({ name, values }) => ({
      name,
      levels: groups(range(items.length), (row) => values[row]).filter(([level]) => level !== ''),
    }))
    .filter(({ levels }) => levels.length > 1);
}

/** The analysis within attested and unattested onsets, and within each level of each factor. */
function show(study: Study): View {
  const data = dataOf(study);
  const all = range(study.items.length);
  const subset = (column: string, label: string, rows: number[]): Subset => ({
    column,
    label,
    rows,
    comparison: compareRows(data, rows),
  });
  const subsets = groupingsOf(study).flatMap(({ name, levels }) =>
    levels.map(([level, rows]) => subset(name, name === ONSET_COLUMN ? level : `${name}: ${level}`, rows)),
  );
  const byOnset = subsets
    .filter(({ column }) => column === ONSET_COLUMN)
    .map((found) => ({ ...found, label: `${capitalized(found.label)} onsets` }));
  const text = [...byOnset, ...subsets.filter(({ column }) => column !== ONSET_COLUMN)].slice(0, STATED).map(inWords);
  if (subsets.length === 0)
    return { text: ['Neither their onsets nor a condition divides these items.'], plots: [], tables: [] };

  const note =
    'A subset has fewer items and a narrower range, so a result that is unclear in it need not differ from the rest.';
  const shown = [subset('', 'All items', all), ...byOnset, ...subsets.filter(({ column }) => column !== ONSET_COLUMN)];
  const table = tableOf({ id: 'subsets', title: 'Subsets of the items', note }, shown, [
    { key: 'subset', label: 'Subset', of: ({ label }) => label },
    { key: 'n', label: 'Items', format: 'integer', of: ({ rows }) => rows.length },
    ...sides.map((side) => ({
      key: `${side}_r`,
      label: `${capitalized(side)} r`,
      format: 'r' as const,
      tone: side,
      help: `The correlation of the ${study.measure.many} with ${study[side].label}.`,
      of: ({ comparison, rows }: Subset) => (rows.length > 2 ? comparison[side].r : null),
    })),
    ...comparisonFields<Subset>(),
  ]);
  const plots = sides.map((side): Plot => ({
    id: `${side}-by-onset`,
    title: study[side].label,
    x: { label: study[side].label },
    y: { label: study.measure.label },
    // Attested onsets come first, so that they look the same in every study.
    marks: sort(byOnset, ({ label }) => label).map(({ label, rows }, index) => ({
      kind: 'points',
      x: pick(study[side].values, rows),
      y: pick(study.ratings, rows),
      words: rows.map((row) => study.items[row]),
      legend: label,
      color: index === 0 ? side : GRAY,
    })),
  }));
  return { text, plots: byOnset.length > 0 ? plots : [], tables: [table] };
}

function inWords({ label, comparison }: Subset): string {
  const opening = `In the subset “${label}” (${counted(comparison.items, 'item')})`;
  if (comparison.verdict === 'too few') return `${opening}, the items are too few for a conclusion.`;
  const rs = sides
    .filter((side) => !Number.isNaN(comparison[side].r))
    .map((side) => `${side} r = ${formatR(comparison[side].r)}`);
  return `${opening}, ${conclusionInWords(comparison)}${rs.length > 0 ? ` (${rs.join('; ')})` : ''}.`;
}

export const subsetsView: ViewDefinition = {
  name: 'subsets',
  label: 'Subsets',
  question: 'scores',
  help: 'The same analysis within attested and unattested onsets, and within each condition.',
  topic: 'subsets',
  show,
  needsBothScores: true,
  ignoresSubset: true,
  applies: ({ whole }) => groupingsOf(whole).length > 0,
  inPaper: {
    title: 'Subsets of the items',
    methods: () => [
      [
        'The regressions were repeated within subsets of the items, by condition and by whether any real word has the item’s onset.',
      ],
    ],
  },
};
