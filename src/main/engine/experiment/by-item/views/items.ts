import { range } from 'd3-array';
import type { View } from '../../../../../shared/api/analysis';
import { capitalized } from '../../../../../shared/format';
import type { Progress } from '../../../../../shared/progress';
import { ONSET_COLUMN } from '../../../../../shared/project/analysis';
import { scoreColumn } from '../../../../../shared/score/description';
import { type Cell, type Field, type Table, tableOf } from '../../../../../shared/table';
import { isNumericColumn } from '../columns';
import { hasValues, type Study } from '../study';
import type { ViewDefinition } from './definition';

export interface ItemTable {
  table: Table;
  /** The key of the column that holds a score, given by its id, or one of the items' own columns. */
  keyOf: (kind: 'score' | 'column', name: string) => string;
}

export function itemFields({ items, ipa, ratings, measure }: Study): Field<number>[] {
  return [
    { key: 'item', label: 'Item', help: 'The item, as the responses name it.', of: (row) => items[row] },
    { key: 'ipa', label: 'IPA', format: 'ipa', help: 'The transcription that was scored.', of: (row) => ipa[row] },
    {
      key: measure.key,
      label: capitalized(measure.one),
      format: 'number',
      digits: 2,
      help: `${measure.label}, after exclusions.`,
      of: (row) => ratings[row],
    },
  ];
}

/** One row per analyzed item, with all that the analysis was computed from. */
export function itemTable(study: Study, progress: Progress): ItemTable {
  const { spread } = study;
  const fields = itemFields(study);
  if (spread) {
    fields.push(
      { ...spread.columns.sd, format: 'number', digits: 2, of: (row) => spread.sd[row] },
      { ...spread.columns.n, format: 'integer', of: (row) => spread.n[row] },
    );
  }
  const keys = { score: new Map<string, string>(), column: new Map<string, string>() };
  const add = (
    kind: 'score' | 'column',
    name: string,
    column: Omit<Field<number>, 'key' | 'of'>,
    values: Cell[],
    heading = name === ONSET_COLUMN ? 'onset_in_lexicon' : name,
  ): void => {
    if (keys[kind].has(name)) return;
    let key = heading;
    while (fields.some((field) => field.key === key)) key += '_imported';
    keys[kind].set(name, key);
    fields.push({
      ...column,
      key,
      of: (row) => (values[row] === Infinity || values[row] === -Infinity ? null : values[row]),
    });
  };

  const covariateScores = study.covariates.filter(({ kind }) => kind === 'score').map(({ name }) => name);
  const others = [...covariateScores, 'length', 'sonority', 'ocp'].map((name) => study.score(name));
  for (const score of [...study.compared(progress), ...others.filter(hasValues)]) {
    add('score', score.id, scoreColumn(score, score.values), score.values, score.name);
    if (score.kind === 'column') keys.column.set(String(score.parameters.column), keys.score.get(score.id) as string);
  }
  for (const column of study.columns.filter(({ name, values }) => name !== ONSET_COLUMN || values.some(Boolean))) {
    const help =
      column.name === ONSET_COLUMN
        ? 'Whether any real word starts with the item’s onset.'
        : `The items’ own column “${column.name}”.`;
    add('column', column.name, { help, format: isNumericColumn(column) ? 'number' : 'text' }, column.values);
  }
  const table = tableOf(
    { id: 'analyzed-items', title: `Items with their ${study.measure.many} and scores` },
    range(study.items.length),
    fields,
  );
  return { table, keyOf: (kind, name) => keys[kind].get(name) ?? name };
}

function show(study: Study, progress: Progress): View {
  return { text: [], plots: [], tables: [itemTable(study, progress).table] };
}

export const itemsView: ViewDefinition = {
  name: 'items',
  label: 'Items',
  question: 'items',
  help: 'Every analyzed item with its value and scores. Click a word to see why it scores as it does.',
  topic: 'items',
  show,
};
