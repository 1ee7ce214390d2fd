import { isTrait, type OwnList } from '../../../shared/design/description';
import { reservedHeadings } from '../../../shared/design/stimuli';
import type { NamedFile } from '../../../shared/files';
import type { Sections } from '../../../shared/project';
import { idNamed } from '../../../shared/project/models';
import { asOwn } from '../../../shared/score/column-scores';
import { scoreIds } from '../../engine/models/score-names';
import { asIpa, tidy } from '../../engine/phonology/notations/translate';
import { numberColumns } from '../../files/import/score-tables';
import { notationUnder } from '../../files/import/vocabulary';
import { findWords } from '../../files/import/word-list';
import { loadLexicon } from '../../files/lexicon';
import { soundness } from '../score/word-lists';

/** The words of a list or table, with its columns of numbers. */
export async function readOwnList({
  file,
  language,
  models,
}: Sections<'language' | 'models'> & { file: NamedFile }): Promise<OwnList> {
  const { table, column } = await findWords(file, (texts) => soundness(loadLexicon(language), texts), {});
  const rows = table.rows.filter((row) => row[column]);
  const notation = notationUnder(table.header[column]);
  const texts = rows.map((row) => asIpa(row[column], notation));
  // The column's heading "IPA" is not kept, so slashes must say that /stin/ is a transcription and not a spelling.
  const needsSlashes = notation && notation !== 'spelling' && texts.some((text) => /^[a-z]+$/.test(text));
  const isTaken = (name: string): boolean =>
    isTrait(name) || reservedHeadings.includes(name) || scoreIds(models).includes(idNamed(models, name));
  const columns = numberColumns({ ...table, rows }).map(
    ({ name, values }) => [isTaken(name) ? asOwn(name) : name, values] as const,
  );
  return {
    words: needsSlashes ? texts.map((text) => `/${tidy(text)}/`) : texts,
    columns: columns.length > 0 ? Object.fromEntries(columns) : undefined,
  };
}
