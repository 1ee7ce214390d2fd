import { groups, range, sort } from 'd3-array';
import { onlyText, type View } from '../../../../../shared/api/analysis';
import type { Plot } from '../../../../../shared/figures/plot';
import { capitalized, formatCount, listed, nameInWords, quoted } from '../../../../../shared/format';
import { ONSET_COLUMN } from '../../../../../shared/project/analysis';
import { tableOf } from '../../../../../shared/table';
import { pick } from '../../../stats/vectors';
import { textOf } from '../columns';
import { type Comparison, sides } from '../comparison';
import { concluded } from '../phrases';
import { compareRows, dataOf, type Study } from '../study';
import type { ViewDefinition } from './definition';
import { comparisonFields } from './fields';
import { GRAY } from './scatter';

/** More subsets with one conclusion than this are counted, and not named. */
const STATED = 6;

interface Subset {
  column: string;
  label: string;
  /** After “the items with”: “attested onsets”. */
  phrase: string;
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
  const subsets = groupingsOf(study).flatMap(({ name, levels }) =>
    levels.map(([level, rows]): Subset => {
      const isOnset = name === ONSET_COLUMN;
      return {
        column: name,
        label: isOnset ? `${capitalized(level)} onsets` : `${name}: ${level}`,
        phrase: isOnset ? `${level} onsets` : `${nameInWords(name)} ${quoted(level)}`,
        rows,
        comparison: compareRows(data, rows),
      };
    }),
  );
  if (subsets.length === 0) return onlyText('Neither their onsets nor a condition divides these items.');

  const byOnset = subsets.filter(({ column }) => column === ONSET_COLUMN);
  const note =
    'A subset has fewer items and a narrower range, so a result that is unclear in it need not differ from the rest.';
  const all = range(study.items.length);
  const shown = [
    { column: '', label: 'All items', phrase: '', rows: all, comparison: compareRows(data, all) },
    ...subsets,
  ];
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
  return { text: inWords(study, subsets), plots: byOnset.length > 0 ? plots : [], tables: [table] };
}

/** One sentence for all the subsets that reach one conclusion. */
function inWords(study: Study, subsets: Subset[]): string[] {
  return groups(subsets, ({ comparison }) => concluded(study, comparison)).map(([conclusion, alike]) => {
    const named = alike.map(({ phrase, rows }) => `with ${phrase} (n = ${formatCount(rows.length)})`);
    return alike.length > STATED
      ? `In ${alike.length} of the ${subsets.length} subsets, ${conclusion}.`
      : `Among the items ${listed(named)}, ${conclusion}.`;
  });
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
    methods: () => [['The regressions on both scores were repeated within subsets of the items.']],
  },
};
