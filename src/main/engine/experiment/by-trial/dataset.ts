import type { Variable } from '../../../../shared/api/regression';
import { InputError } from '../../../../shared/errors';
import { toneOf } from '../../../../shared/score/description';
import { adviceOnShortage } from '../by-item/advice';
import { isNumericColumn, levelsOf, textOf, type ItemColumn } from '../by-item/columns';
import type { Analysis } from '../by-item/prepare';
import { itemMeans } from '../responses/item-means';
import { analyzedTrials } from '../responses/trials';
import { taskOf } from '../tasks';
import { columnsNamed, type DataColumn, type DataTable } from '../../stats/regression/data-table';
import { namesIn } from '../../stats/regression/formula/expression';
import { readFormula, variablesOf } from '../../stats/regression/formula/formula';
import { itemsOfTrials } from './items-of-trials';

/** A column of the trials, which is built only if a formula names it. */
export interface TrialColumn {
  name: string;
  /** The id of the score, or the kept column, that it comes from. */
  source: string;
  kind: Variable['kind'];
  help: string;
  /** The participant and the words are in every table of trials. */
  isAlwaysKept?: boolean;
  build(): DataColumn;
}

function columnOf(column: ItemColumn, order?: string[]): DataColumn {
  const { name, values } = column;
  if (isNumericColumn(column)) {
    return {
      name,
      numbers: new Float64Array(values.map((cell) => (typeof cell === 'number' && Number.isFinite(cell) ? cell : NaN))),
    };
  }
  const texts = values.map((cell) => textOf(cell) || null);
  return { name, texts, levels: order && levelsOf({ name, values: [...values, ...order] }, order) };
}

/** Everything known about each analyzed trial: its own columns, its item's, and its item's scores. */
export function trialColumnsOf({ plan, all, responses }: Analysis): TrialColumn[] {
  const trials = analyzedTrials(responses);
  const indexOf = new Map(itemMeans(responses).map(({ item, index }) => [item, index]));
  const scoredAt = new Map(all.items.map((item, row) => [item, row]));
  const words = itemsOfTrials(trials);
  const trialColumn = ({ name, values }: ItemColumn, help: string, source = name): TrialColumn => {
    const order = plan.design?.stimuli.factors.find((factor) => factor.name === source)?.levels;
    const model = plan.design?.origin?.description.factors.find((factor) => factor.name === source)?.model;
    const score = plan.scores.find((known) => known.id === model);
    const kind = isNumericColumn({ name, values }) ? 'number' : 'category';
    const build = (): DataColumn => ({ ...columnOf({ name, values }, order), tone: score && toneOf(score.family) });
    return { name, source, kind, help, build };
  };
  const ofItems = (column: ItemColumn, help: string, rowOf: Map<string, number>): TrialColumn[] =>
    words.spread(column, rowOf).map((spread) => trialColumn(spread, `${words.phrase(help)}.`, column.name));
  const asGroup = (column: ItemColumn & { help: string }): TrialColumn => ({
    ...trialColumn(column, column.help),
    ...(!isNumericColumn(column) && { kind: 'group' }),
  });
  const scores = plan.scores.map(({ id, name, help }): TrialColumn => ({
    name,
    source: id,
    kind: 'score',
    help: words.phrase(help),
    build() {
      const { label, phrase, tone, values } = all.score(id);
      const [spread] = words.spread({ name, values }, scoredAt);
      return { ...columnOf(spread), label: words.phrase(label), phrase: words.phrase(phrase), tone };
    },
  }));
  const outcomes = trials.outcomes.map(({ name, help, phrase, gaps, values }): TrialColumn => ({
    name,
    source: name,
    kind: 'number',
    help,
    build: () => ({ name, phrase, gaps, numbers: new Float64Array(values) }),
  }));
  // A column such as “harmony” that is also a score is listed only as the score, unless it is a factor or a covariate.
  const asColumns = [
    ...plan.choices.factors,
    ...plan.choices.covariates.flatMap(({ kind, name }) => (kind === 'column' ? name : [])),
  ];
  const isScore = ({ name }: ItemColumn): boolean =>
    !asColumns.includes(name) && plan.scores.some((score) => score.name === name && score.parameters.column === name);
  const own = [
    ...responses.items.columns
      .filter((column) => !isScore(column))
      .flatMap((column) => ofItems(column, 'A column of the items', indexOf)),
    ...trials.columns.map(({ name, values }) =>
      name === responses.settings.group
        ? trialColumn({ name, values: values.map((cell) => textOf(cell) || null) }, 'The participant’s group.')
        : trialColumn({ name, values }, 'A column kept from the export.'),
    ),
  ];
  const isMain = ({ source }: TrialColumn): boolean =>
    source === plan.choices.lexical || source === plan.choices.phonotactic;
  const available = [
    ...outcomes,
    ...[{ name: 'participant', help: 'Who responded.', values: trials.participant }, ...words.names]
      .map(asGroup)
      .map((column) => ({ ...column, isAlwaysKept: true })),
    ...words.extras.map(asGroup),
    ...own.filter(({ kind }) => kind === 'category'),
    ...scores.filter(isMain),
    ...own.filter(({ kind }) => kind === 'number'),
    ...ofItems(all.columns[0], 'Whether any real word starts as the item does', scoredAt),
    ...scores.filter((score) => !isMain(score)),
  ];
  // A second “length” becomes “length_2”.
  const taken = new Set<string>();
  return available.map((found) => {
    let { name } = found;
    for (let copy = 2; taken.has(name); copy++) name = `${found.name}_${copy}`;
    taken.add(name);
    return { ...found, name };
  });
}

export function namesInFormula(formula: string): string[] {
  const read = readFormula(formula, ['.']);
  const names = [...new Set(variablesOf(read).flatMap(namesIn))];
  if (names.includes('.'))
    throw new InputError('A dot would put every score in the model. Name the predictors instead.');
  return names;
}

/** The trials with the columns that a formula names, within the subset that the analysis is restricted to. */
export function trialTable(available: TrialColumn[], analysis: Analysis, formula: string): DataTable {
  const { plan, study } = analysis;
  const needsItems =
    plan.choices.subset || namesInFormula(formula).some((name) => columnsNamed(available, name)[0]?.kind === 'score');
  if (study.items.length === 0 && (needsItems || analysis.leftOut.length === 0))
    throw new InputError(`No ${taskOf(analysis.responses).noun}s are left to model. ${adviceOnShortage(analysis, 1)}`);
  const kept = available.filter(({ isAlwaysKept }) => isAlwaysKept).map(({ name }) => name);
  const columns = [...new Set([...kept, ...namesInFormula(formula)])].flatMap((name) =>
    columnsNamed(available, name).map((trialColumn) => ({ ...trialColumn.build(), name, help: trialColumn.help })),
  );
  if (!plan.choices.subset) return { columns };
  const chosen = new Set<string | null>(study.items);
  const words = columns.slice(1, kept.length).map((column) => ('texts' in column ? column.texts : []));
  const isChosen = (_: unknown, row: number): boolean => words.every((items) => chosen.has(items[row]));
  if (!words[0].some(isChosen))
    throw new InputError('No trial has all its words within the subset. Choose another, or analyze all items.');
  return {
    columns: columns.map((column) =>
      'texts' in column
        ? { ...column, texts: column.texts.filter(isChosen) }
        : { ...column, numbers: column.numbers.filter(isChosen) },
    ),
  };
}
