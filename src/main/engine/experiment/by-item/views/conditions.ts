import type { View } from '../../../../../shared/api/analysis';
import { capitalized, counted, formatCount, formatNumber, listed, statedP, someOf } from '../../../../../shared/format';
import { tableOf } from '../../../../../shared/table';
import { isSignificant } from '../../../stats/distributions';
import {
  type CellMean,
  type Contrast,
  type Factor,
  factorialAnova,
  factorialContrasts,
} from '../../../stats/factorial';
import { pick } from '../../../stats/vectors';
import { factorsByGroup, groupTest } from '../groups';
import { statedF } from '../phrases';
import type { Study } from '../study';
import { cellsWithItems, meansPlot } from './condition-plot';
import type { ViewDefinition } from './definition';
import { testFields } from './fields';

const MAX_CELLS = 200;

/** More contrasts than this stay in the table, out of the text. */
const STATED_CONTRASTS = 4;

/** The items that have a level of every factor, and the factors with the levels that are left among those. */
export function conditionsOf(study: Study): { rows: number[]; factors: Factor[] } {
  const rows = [...study.items.keys()].filter((row) => study.factors.every(({ values }) => values[row] !== ''));
  const factors = study.factors.map(({ name, levels, values: all }) => {
    const values = rows.map((row) => all[row]);
    return { name, levels: levels.filter((level) => values.includes(level)), values };
  });
  return { rows, factors };
}

function showPooled(study: Study): View {
  const onlyText = (text: string): View => ({ text: [text], plots: [], tables: [] });
  if (study.factors.length === 0) return onlyText('These items have no conditions to compare.');
  const { rows, factors } = conditionsOf(study);
  const ratings = pick(study.ratings, rows);
  const cells = cellsWithItems(study, factors, rows, study.ratings);
  if (cells.length > MAX_CELLS)
    return onlyText(
      `These factors make ${formatCount(cells.length)} cells, and at most ${MAX_CELLS} can be compared. Choose fewer.`,
    );

  const placed = new Set(rows);
  const unplaced = study.items.filter((_, row) => !placed.has(row));
  const left =
    unplaced.length > 0
      ? [`${counted(unplaced.length, 'item')} without a condition had no part in this: ${someOf(unplaced)}.`]
      : [];
  const means = meansTable(factors, cells);
  const plots = [meansPlot(study, factors, cells)];
  if (cells.length === rows.length)
    return {
      text: ['No cell has more than one item, so the differences cannot be tested.', ...left],
      plots,
      tables: [means],
    };

  const effects = factorialAnova(factors, ratings);
  const contrasts = factorialContrasts(factors, cells);
  const effectsTable = tableOf(
    {
      id: 'condition-effects',
      title: 'Analysis of variance by item',
      note: 'Type II sums of squares. Covariates play no part here.',
    },
    effects,
    [
      { key: 'term', label: 'Effect', of: ({ term }) => term },
      {
        key: 'eta2',
        label: 'η²',
        format: 'r',
        digits: 3,
        help: 'The share of the variance that this effect explains.',
        of: ({ share }) => share,
      },
      ...testFields<(typeof effects)[number]>((effect) => effect),
    ],
  );
  const tested = effects.filter(({ p }) => !Number.isNaN(p));
  const stated = (some: typeof effects): string => listed(some.map((effect) => `${effect.term} (${statedF(effect)})`));
  const [clear, unclear] = [tested.filter(isSignificant), tested.filter((effect) => !isSignificant(effect))];
  const confounded = effects.filter(({ df }) => df[0] === 0).map(({ term }) => term);
  const text = [
    ...(clear.length > 0 ? [`${capitalized(study.measure.many)} differ by ${stated(clear)}.`] : []),
    ...(unclear.length > 0 ? [`The data neither show nor rule out an effect of ${stated(unclear)}.`] : []),
    ...(confounded.length > 0 ? [`Too many cells are empty to test ${listed(confounded, 'or')}.`] : []),
    ...(contrasts.length <= STATED_CONTRASTS ? contrasts.filter(isSignificant).map(contrastInWords) : []),
    ...left,
  ];
  return { text, plots, tables: [means, effectsTable, ...(contrasts.length > 0 ? [contrastsTable(contrasts)] : [])] };
}

function meansTable(factors: Factor[], cells: CellMean[]): View['tables'][number] {
  return tableOf(
    { id: 'condition-means', title: 'Condition means', note: 'Means of item means, with 95% intervals over items.' },
    cells,
    [
      ...factors.map(({ name }, f) => ({
        key: `factor_${f + 1}`,
        label: name,
        of: ({ levels }: CellMean) => levels[f],
      })),
      { key: 'n', label: 'Items', format: 'integer', of: ({ count }) => count },
      ...(['mean', 'sd', 'low', 'high'] as const).map((key) => ({
        key,
        label: { mean: 'Mean', sd: 'SD', low: '95% from', high: 'to' }[key],
        format: 'number' as const,
        digits: 2,
        of: (cell: CellMean) => cell[key],
      })),
    ],
  );
}

/** Where the participants are in groups, that is one more factor, and it varies within items. */
function show(study: Study): View {
  const pooled = showPooled(study);
  const groups = study.groups?.();
  if (!groups || (study.factors.length > 0 && pooled.tables.length === 0)) return pooled;
  const { rows, factors } = conditionsOf(study);
  const cells = groups.each.flatMap(({ name, ratings }) => {
    const had = [...rows.keys()].filter((at) => Number.isFinite(ratings[rows[at]]));
    const own = factors.map((factor) => ({ ...factor, values: had.map((at) => factor.values[at]) }));
    return cellsWithItems(study, own, pick(rows, had), ratings).map((cell) => ({
      ...cell,
      levels: [...cell.levels, name],
    }));
  });
  const all = [...factors, { name: groups.name, levels: groups.each.map(({ name }) => name), values: [] }];
  const level = groups.haveLevels ? groupTest(groups) : undefined;
  const tests = [...(level ? [{ ...level.joint, term: groups.name }] : []), ...factorsByGroup(groups, study.factors)];
  const stated = (is: boolean): string[] =>
    tests
      .filter((test) => !Number.isNaN(test.p) && isSignificant(test) === is)
      .map((test) => `${test.term} (${statedF(test).replace('F', test.term === groups.name ? 'min F′' : 'F')})`);
  const note =
    'The group itself is tested by min F′. Its interactions are tested over items alone, and so hold for these participants; the mixed model goes beyond them.';
  const about = { id: 'condition-effects-by-group', title: 'The group as a factor', note };
  const [, ...others] = pooled.tables;
  return {
    text: [
      ...(factors.length > 0 ? pooled.text : []),
      ...(stated(true).length > 0
        ? [`With the group as a factor, there is an effect of ${listed(stated(true))}.`]
        : []),
      ...(stated(false).length > 0
        ? [`The data neither show nor rule out an effect of ${listed(stated(false), 'or')}.`]
        : []),
      ...(factors.length > 0 && tests.length > 0 ? ['Interactions with the group are tested over items alone.'] : []),
    ],
    plots: [meansPlot(study, all, cells)],
    tables: [
      meansTable(all, cells),
      ...others,
      ...(tests.length > 0
        ? [
            tableOf(about, tests, [
              { key: 'term', label: 'Effect', of: ({ term }) => term },
              ...testFields<(typeof tests)[0]>((test) => test),
            ]),
          ]
        : []),
    ],
  };
}

function contrastInWords({ label, estimate, low, high, t, df, p }: Contrast): string {
  const [value, from, to, statistic] = [estimate, low, high, t].map((number) => formatNumber(number));
  return `The contrast “${label}” is ${value}, 95% CI [${from}, ${to}], t(${df}) = ${statistic}, ${statedP(p)}.`;
}

function contrastsTable(contrasts: Contrast[]): View['tables'][number] {
  const note =
    'The cells of other factors count equally. Within a factor, p is adjusted by Holm’s method; the intervals are not.';
  return tableOf({ id: 'condition-contrasts', title: 'Contrasts', note }, contrasts, [
    { key: 'contrast', label: 'Contrast', of: ({ label }) => label },
    { key: 'estimate', label: 'Difference', format: 'number', digits: 2, of: ({ estimate }) => estimate },
    { key: 'low', label: '95% from', format: 'number', digits: 2, of: ({ low }) => low },
    { key: 'high', label: 'to', format: 'number', digits: 2, of: ({ high }) => high },
    { key: 't', label: 't', format: 'number', digits: 2, of: ({ t }) => t },
    { key: 'df', label: 'df', format: 'integer', of: ({ df }) => df },
    { key: 'p', label: 'p', format: 'p', of: ({ p }) => p },
  ]);
}

export const conditionsView: ViewDefinition = {
  name: 'conditions',
  label: 'Conditions',
  help: 'The mean of each condition, with an analysis of variance and contrasts over items.',
  topic: 'conditions',
  show,
  methods: (study) =>
    study.factors.length === 0
      ? []
      : [
          [
            `Conditions were compared by a by-item analysis of variance with Type II sums of squares, and by contrasts of unweighted means with Holm’s adjustment.${study.groups?.() ? ' The participants’ group was a factor within items.' : ''}`,
          ],
        ],
};
