import { onlyText, type View } from '../../../../../shared/api/analysis';
import { counted, formatCount, listed, nameInWords, someOf } from '../../../../../shared/format';
import { type Table, tableOf } from '../../../../../shared/table';
import { clark1973 } from '../../../references/statistics';
import {
  type CellMean,
  type Contrast,
  type Factor,
  factorialAnova,
  factorialContrasts,
} from '../../../stats/factorial';
import { pick } from '../../../stats/vectors';
import { groupsOf } from '../../responses/groups';
import { levelsOf } from '../columns';
import { conditionsOf } from '../conditions';
import { factorsByGroup, groupTest } from '../groups';
import { conditionsFindings, effectsInWords, groupEffectsInWords } from '../paper/conditions';
import type { Study } from '../study';
import { cellsWithItems, meansPlot } from './condition-plot';
import type { Method, ViewDefinition } from './definition';
import { testFields } from './fields';

const MAX_CELLS = 200;

function repeatedMeasures(study: Study): string {
  const names = conditionsOf(study).frames?.within.map(({ name }) => nameInWords(name));
  return names ? `, with ${listed(names)} varying within each set of matched items` : '';
}

function showPooled(study: Study): View {
  if (study.factors.length === 0) return onlyText('These items have no conditions to compare.');
  const { rows, factors, errorOf, unmatched } = conditionsOf(study);
  const ratings = pick(study.ratings, rows);
  const cells = cellsWithItems(study, factors, rows, study.ratings);
  if (cells.length > MAX_CELLS)
    return onlyText(
      `These factors make ${formatCount(cells.length)} cells, and at most ${MAX_CELLS} can be compared. Choose fewer.`,
    );

  const placed = new Set([...rows, ...unmatched]);
  const left = Object.entries({
    'without a condition': study.items.filter((_, row) => !placed.has(row)),
    'with no analyzed match': pick(study.items, unmatched),
  }).flatMap(([why, items]) =>
    items.length > 0 ? `${counted(items.length, 'item')} ${why} had no part in this: ${someOf(items)}.` : [],
  );
  const means = meansTable(factors, cells);
  const plots = [meansPlot(study, factors, cells)];
  if (cells.length === rows.length)
    return {
      text: ['No cell had more than one item, so the differences could not be tested.', ...left],
      plots,
      tables: [means],
    };

  const effects = factorialAnova(factors, ratings, errorOf);
  const contrasts = factorialContrasts(factors, cells, errorOf);
  const effectsTable = tableOf(
    {
      id: 'condition-effects',
      title: 'Analysis of variance by item',
      note: `Type II sums of squares${repeatedMeasures(study)}. Covariates play no part here.`,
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
  const text = [...effectsInWords(study, factors, cells, effects), ...left];
  return { text, plots, tables: [means, effectsTable, ...(contrasts.length > 0 ? [contrastsTable(contrasts)] : [])] };
}

function meansTable(factors: Factor[], cells: CellMean[]): Table {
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
    const own = factors.map((factor) => ({ ...factor, values: pick(factor.values, had) }));
    return cellsWithItems(study, own, pick(rows, had), ratings).map((cell) => ({
      ...cell,
      levels: [...cell.levels, name],
    }));
  });
  const all = [...factors, { name: groups.name, levels: groups.each.map(({ name }) => name), values: [] }];
  const level = groups.haveLevels ? groupTest(groups) : undefined;
  const interactions = factorsByGroup(groups, study.factors);
  const tests = [...(level ? [{ ...level.joint, term: groups.name }] : []), ...interactions];
  const note =
    'The group itself is tested by min F′. Its interactions are tested over items alone, and so hold for these participants; the mixed model goes beyond them.';
  const about = { id: 'condition-effects-by-group', title: 'The group as a factor', note };
  const testsTable = tableOf(about, tests, [
    { key: 'term', label: 'Effect', of: ({ term }) => term },
    ...testFields<(typeof tests)[0]>((test) => test),
  ]);
  return {
    text: [
      ...(factors.length > 0 ? pooled.text : []),
      ...groupEffectsInWords(study, all, cells, level?.joint, interactions),
    ],
    plots: [meansPlot(study, all, cells)],
    tables: [meansTable(all, cells), ...pooled.tables.slice(1), ...(tests.length > 0 ? [testsTable] : [])],
  };
}

function contrastsTable(contrasts: Contrast[]): Table {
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

function methods(study: Study): Method[] {
  const names = study.factors.map(({ name }) => nameInWords(name));
  const byItem = `The ${study.measure.inFull} were compared by ${listed(names)} in a by-item analysis of variance (Type II)${repeatedMeasures(study)}.`;
  const byGroup =
    'The groups were compared by min F′ (Clark, 1973), and their interactions with the conditions were tested over items.';
  return [
    ...(names.length > 0 ? [[byItem] as Method] : []),
    ...(study.groups?.() ? [[byGroup, clark1973] as Method] : []),
  ];
}

export const conditionsView: ViewDefinition = {
  name: 'conditions',
  label: 'Conditions',
  question: 'conditions',
  help: 'The mean of each condition, with an analysis of variance and contrasts over items.',
  topic: 'conditions',
  show,
  applies: ({ whole, responses }) =>
    groupsOf(responses).length > 0 || whole.columns.some((column) => levelsOf(column).length > 1),
  inPaper: {
    title: 'Comparison of the conditions',
    standing: ({ plan }) => (plan.calledFor.conditions ? 'planned' : 'omitted'),
    methods,
    findings: conditionsFindings,
  },
};
