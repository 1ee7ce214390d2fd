import type { Changes } from '../../../shared/api/analysis';
import { InputError } from '../../../shared/errors';
import type { NamedFile } from '../../../shared/files';
import { someNames } from '../../../shared/format';
import type { Sections } from '../../../shared/project';
import { type ColumnScore, MAX_NAME, type ModelsSection } from '../../../shared/project/models';
import { asOwn, plainColumn } from '../../../shared/score/column-scores';
import { isNumericColumn } from '../../engine/experiment/by-item/columns';
import { columnOf, scoreIds } from '../../engine/models/score-names';
import type { Context } from '../context';
import { isTaken, numbered, withOwnScore } from '../score/own-scores';

type Declaration = Pick<ColumnScore, 'column'> & Partial<ColumnScore>;

function freeName(models: ModelsSection, heading: string): string {
  const name = heading
    .replace(/[,=]/g, '_')
    .slice(0, MAX_NAME - 10)
    .trim();
  return numbered(isTaken(models, name) ? asOwn(name) : name, (other) => isTaken(models, other));
}

/** Makes a column a score. If it is one, only what is given changes: `{ column, name }` renames it. */
function declared(models: ModelsSection, changes: Declaration): { models: ModelsSection; id: string } {
  const old = models.columns.find(({ column }) => column === changes.column);
  const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
  const own = { ...(old ?? { ...plainColumn(changes.column), name: freeName(models, changes.column) }), ...given };
  return withOwnScore(models, 'columns', own, old?.id);
}

function numericColumn({ responses, models }: Sections<'responses' | 'models'>, heading: string): string {
  const { columns } = responses.items;
  const column =
    columns.find(({ name }) => name === heading) ??
    columns.find(({ name }) => name.toLowerCase() === heading.toLowerCase());
  if (column && isNumericColumn(column)) return column.name;
  const stray = column?.values.findIndex((cell) => typeof cell === 'string' && Number.isNaN(Number(cell))) ?? -1;
  if (column && stray >= 0) {
    throw new InputError(
      `The column “${column.name}” is no score, since “${responses.items.name[stray]}” has “${column.values[stray]}”. Make that a number, or empty it.`,
    );
  }
  if (responses.trials.columns.some(({ name }) => name === heading))
    throw new InputError(`The column “${heading}” is no score, since it does not have one value for each item.`);
  const numeric = columns.filter(isNumericColumn).map(({ name }) => name);
  throw new InputError(
    `There is no score named “${heading}”, and the items have no such column of numbers. Choose from ${someNames([...numeric, ...scoreIds(models)], 60)}.`,
  );
}

/** An analysis that lists its scores gets the new ones too. */
function withCompared(
  { analysis, models }: Sections<'analysis' | 'models'>,
  changed: ModelsSection,
): Partial<Sections> {
  const added = changed.columns.map(({ id }) => id).filter((id) => !columnOf(models, id));
  const { compared } = analysis;
  return {
    models: changed,
    ...(compared && added.length > 0 && { analysis: { ...analysis, compared: [...compared, ...added] } }),
  };
}

export function saveColumn(context: Context<'models' | 'responses' | 'analysis'>, changes: Declaration): string {
  const { sections } = context;
  const { models, id } = declared(sections.models, { ...changes, column: numericColumn(sections, changes.column) });
  context.edit(`Save ${id}`, withCompared(sections, models));
  return id;
}

/** The changes with an id for each score. `{ phonotactic: 'surprisal' }` makes that column a phonotactic score. */
export function withColumnsAsScores(
  changes: Changes,
  sections: Sections<'models' | 'responses'>,
): [Changes, ModelsSection] {
  let { models } = sections;
  const idOf = (given: string, family?: ColumnScore['family']): string => {
    if (scoreIds(models).includes(given)) return given;
    const column = columnOf(models, given)?.column ?? numericColumn(sections, given);
    const old = models.columns.find((own) => own.column === column);
    if (old && (old.family !== 'other' || !family)) return old.id;
    const saved = declared(models, { column, family });
    models = saved.models;
    return saved.id;
  };
  const { lexical, phonotactic, compared } = changes;
  const resolved = {
    ...changes,
    lexical: lexical && idOf(lexical, 'lexical'),
    phonotactic: phonotactic && idOf(phonotactic, 'phonotactic'),
    compared: compared && compared.map((given) => idOf(given)),
  };
  return [resolved, models];
}

/** Adds a file's scores to the items. If they have other values under “rnn” already, the new column is “rnn_2”. */
export async function importScores(
  context: Context<'language' | 'models' | 'responses' | 'analysis'>,
  file: NamedFile,
): Promise<{ notes: string[]; scores: ColumnScore[] }> {
  const { language, responses } = context.sections;
  const found = await context.run('analysis.joinScores', { file, language, responses });
  const { sections } = context;
  if (sections.responses !== responses) throw new InputError('The items changed while this was being read. Try again.');
  const columns = new Map(responses.items.columns.map(({ name, values }) => [name, values]));
  const notes = [...found.notes];
  let { models } = sections;
  const scores: ColumnScore[] = [];
  for (const { name, values, family, higherIsWorse, program } of found.columns) {
    const differs = (other: string): boolean =>
      !!columns.get(other)?.some((cell, item) => cell !== null && values[item] !== null && cell !== values[item]);
    const column = numbered(name, differs);
    columns.set(
      column,
      values.map((value, item) => value ?? columns.get(column)?.[item] ?? null),
    );
    if (models.columns.every((own) => own.column !== column))
      models = declared(models, { column, family, higherIsWorse, program }).models;
    const score = models.columns.find((own) => own.column === column)!;
    const isNew = !sections.models.columns.includes(score);
    if (column !== name)
      notes.push(`The items have other values under “${name}”, so the new ones are “${score.name}”.`);
    else if (isNew && score.name !== name) notes.push(`“${name}” is taken, so that score is called “${score.name}”.`);
    scores.push(score);
  }
  const items = { ...responses.items, columns: [...columns].map(([name, values]) => ({ name, values })) };
  context.edit(`Add the scores of ${file.name}`, {
    ...withCompared(sections, models),
    responses: { ...responses, items },
  });
  return { notes, scores };
}
