import { cross, deviation, extent, mean } from 'd3-array';
import { conditionOf, stimuliOf, withoutColumns } from '../../../../shared/design/stimuli';
import { formatR, listed } from '../../../../shared/format';
import { finiteOrNull } from '../../../../shared/numbers';
import type { Design } from '../../../../shared/project/designs';
import type { Cell, Column, Table } from '../../../../shared/table';
import { pearson } from '../../stats/correlation';
import { compareGroups } from './equivalence';
import { scorePhrase } from './score-phrases';
import { soundComparisons } from './sound-balance';

export interface Condition {
  label: string;
  values: number[];
}

/** Conditions to compare on one score, each with the first. */
interface Comparison {
  label: string;
  conditions: Condition[];
  /** Whether the conditions are meant to differ on this score. */
  isManipulated?: boolean;
}

function testValues(design: Design, values: (number | null)[], keep: (row: number) => boolean = () => true): number[] {
  return values.filter(
    (value, row): value is number => value !== null && design.stimuli.role[row] === 'test' && keep(row),
  );
}

/** The test items' values in each cell, in the order of the design. */
export function cellConditions(design: Design, values: (number | null)[]): Condition[] {
  const cells = stimuliOf(design).map(conditionOf);
  const labels = new Set(cells.filter((_, row) => design.stimuli.role[row] === 'test'));
  return [...labels].map((label) => ({
    label: label || 'all items',
    values: testValues(design, values, (row) => cells[row] === label),
  }));
}

function comparisonsOn(
  design: Design,
  { name, values, twinValues }: Design['stimuli']['scores'][number],
): Comparison[] {
  const comparisons: Comparison[] = design.stimuli.factors.map((factor) => ({
    label: factor.name,
    conditions: factor.levels.map((label) => ({
      label,
      values: testValues(design, values, (row) => factor.values[row] === label),
    })),
    isManipulated: design.origin?.description.factors.some((set) => set.name === factor.name && set.model === name),
  }));
  if (twinValues) {
    const real = { label: 'real words', values: testValues(design, twinValues) };
    comparisons.push({
      label: 'twins',
      conditions: [real, { label: 'nonce words', values: testValues(design, values) }],
    });
  }
  return comparisons;
}

const columns: Column[] = [
  { key: 'score', label: 'Score' },
  { key: 'factor', label: 'Factor' },
  { key: 'condition', label: 'Condition' },
  { key: 'n', format: 'integer', help: 'The number of items.' },
  { key: 'mean', label: 'M', format: 'number', help: 'The mean score.' },
  { key: 'sd', label: 'SD', format: 'number', help: 'The standard deviation of the score.' },
  { key: 'distance', label: 'Distance', format: 'number', help: 'The mean less that of the factor’s first level.' },
  { key: 'd', format: 'number', digits: 3, help: 'The difference from the factor’s first level, in pooled SDs.' },
  {
    key: 'variance_ratio',
    label: 'Variance ratio',
    format: 'number',
    digits: 2,
    help: 'The variance over that of the first level. Near 1 is balanced.',
  },
  {
    key: 'tost_p',
    label: 'TOST p',
    format: 'p',
    help: 'Two one-sided tests: below .05, the difference is smaller than the bound.',
  },
  { key: 'verdict', label: 'Verdict' },
];

function summaryCells({ label, values }: Condition): Cell[] {
  return [label, values.length, mean(values) ?? null, deviation(values) ?? null];
}

function comparisonRows({ label, conditions, isManipulated }: Comparison, bound: number): Cell[][] {
  return conditions.map((condition, place) => {
    if (place === 0) return [label, ...summaryCells(condition), null, null, null, null, ''];
    const { d, varianceRatio, p, verdict } = compareGroups(condition.values, conditions[0].values, bound);
    return [
      label,
      ...summaryCells(condition),
      finiteOrNull((mean(condition.values) ?? NaN) - (mean(conditions[0].values) ?? NaN)),
      d,
      varianceRatio,
      isManipulated ? null : p,
      isManipulated ? 'manipulated' : verdict,
    ];
  });
}

/** For each score that sets a factor, how far its highest level's mean lies from its lowest's. */
export function levelDistances(design: Design): { score: string; distance: number }[] {
  return design.stimuli.scores.flatMap((score) =>
    comparisonsOn(design, score)
      .filter(({ isManipulated }) => isManipulated)
      .map(({ conditions }) => {
        const [lowest = 0, highest = 0] = extent(conditions, ({ values }) => mean(values));
        return { score: score.name, distance: highest - lowest };
      }),
  );
}

/** Pearson's r between each pair of scores that vary, over the test items. */
export function scoreCorrelations(design: Design): { a: string; b: string; r: number }[] {
  const { scores } = design.stimuli;
  return cross(scores.keys(), scores.keys())
    .filter(([i, j]) => i < j)
    .map(([i, j]) => {
      const complete = (row: number): boolean => scores[i].values[row] !== null && scores[j].values[row] !== null;
      const [x, y] = [i, j].map((score) => testValues(design, scores[score].values, complete));
      return { a: scores[i].name, b: scores[j].name, r: pearson(x, y) };
    })
    .filter(({ r }) => Number.isFinite(r));
}

/** Each score in each level of each factor, compared with the factor's first level, and in each cell; then the sounds. */
export function balanceTable(design: Design): Table {
  const bound = design.description.limits.equivalence;
  const rows = design.stimuli.scores.flatMap((score) => {
    const comparisons = comparisonsOn(design, score);
    const cells = comparisons.length === 1 ? [] : cellConditions(design, score.values);
    return [
      ...comparisons.flatMap((comparison) => comparisonRows(comparison, bound)),
      ...cells.map((cell) => [cells.length > 1 ? 'cell' : '', ...summaryCells(cell), null, null, null, null, '']),
    ].map((row) => [score.label, ...row]);
  });
  const isComparing = rows.some((row) => row.at(-1));
  const correlations = scoreCorrelations(design).map(
    ({ a, b, r }) => `${scorePhrase(design, a)} with ${scorePhrase(design, b)} (r = ${formatR(r, 3)})`,
  );
  const soundRows = soundComparisons(design).map(({ label, factor, condition, rows: { length }, verdict }) => [
    label,
    factor,
    condition,
    length,
    ...Array<Cell>(6).fill(null),
    verdict,
  ]);
  const notes = [
    isComparing &&
      `Each level is compared with the first. Equivalence is tested by TOST (Welch) with a bound of ${bound} SD.`,
    rows.some((row) => row.at(-1) === 'too few items') &&
      'With “too few items”, the test could not pass even if the means were equal.',
    correlations.length > 0 && `Correlations over the test items: ${listed(correlations)}.`,
  ];
  const table = {
    id: 'balance',
    title: `Balance of ${design.name}`,
    columns,
    rows: [...rows, ...soundRows],
    note: notes.filter(Boolean).join(' '),
  };
  const unused = columns
    .filter((_, place) => table.rows.every((row) => (row[place] ?? '') === ''))
    .map(({ key }) => key);
  return table.rows.length > 0 ? withoutColumns(table, unused) : table;
}
