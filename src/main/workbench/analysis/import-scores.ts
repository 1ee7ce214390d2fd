import { InputError } from '../../../shared/errors';
import type { NamedFile } from '../../../shared/files';
import { counted, someNames } from '../../../shared/format';
import type { Sections } from '../../../shared/project';
import { programNames } from '../../../shared/score/column-scores';
import { MAX_DEFAULT_COLUMNS } from '../../engine/experiment/by-item/choices';
import { bestJoin, joined } from '../../engine/experiment/responses/join-scores';
import { readScoreTable, type ScoreTable } from '../../files/import/score-tables';
import { loadLexicon } from '../../files/lexicon';

/** A file's columns of numbers, with a value for each of the items. */
export async function joinScoresFile({
  file,
  language,
  responses: { items },
}: Sections<'language' | 'responses'> & { file: NamedFile }): Promise<Pick<ScoreTable, 'columns' | 'notes'>> {
  const refuse = (text: string): InputError => new InputError(text, { file: file.name });
  const table = await readScoreTable(file);
  if (table.columns.length === 0)
    throw refuse(table.notes.at(-1) ?? 'No column holds numbers. Give a column of words and a column for each score.');
  const join = bestJoin(table.texts, items, loadLexicon(language));
  if (!join)
    throw refuse(
      `No column has the items, such as ${someNames(items.name, 3)}. Add one with their spellings or segments.`,
    );

  const names = (some: number[]): string => someNames(some.map((item) => items.name[item]));
  const tested = [...items.name.keys()].filter((item) => items.role[item] !== 'practice');
  const absent = tested.filter((item) => join.rows[item].length === 0);
  const found = join.rows.filter(({ length }) => length > 0).length;
  const all = table.columns
    .filter(({ place }) => place !== join.place)
    .map((column) => ({ ...column, ...joined(column.values, join) }));
  // A column that differs within most items, such as a rating, is no score of theirs.
  const columns = all.filter(
    ({ values, disputed }) => 2 * disputed.length <= found && values.some((value) => value !== null),
  );
  const unused = all.filter((column) => !columns.includes(column)).map(({ name }) => name);
  if (columns.length === 0) throw refuse('No column has one number for each item. Give each word one row.');
  const disputed = [...new Set(columns.flatMap((column) => column.disputed))];
  const [{ program }] = columns;
  const notes = [
    `${file.name}${program ? `, from ${programNames[program]},` : ''} gives ${counted(columns.length, 'score')} for ${counted(found, 'item')}, matched by their ${join.by}.`,
    absent.length > 0 && `Not in it: ${names(absent)}.`,
    disputed.length > 0 && `Listed twice with different values, and so given none: ${names(disputed)}.`,
    unused.length > 0 && `Without one value for each item, and so left out: ${someNames(unused)}.`,
    columns.length > MAX_DEFAULT_COLUMNS && 'So many scores are ranked only if you choose them.',
  ];
  return { columns, notes: [...notes.filter((note) => note !== false), ...table.notes] };
}
