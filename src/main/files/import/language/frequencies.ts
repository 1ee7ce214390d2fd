import { InputError } from '../../../../shared/errors';
import type { NamedFile } from '../../../../shared/files';
import { counted } from '../../../../shared/format';
import type { WordList } from '../../../../shared/project/language';
import { addCount } from '../../../engine/collections';
import { spellingKey } from '../../../engine/phonology/dictionary';
import { isMissing, readNumbers } from '../numbers';
import { numberCluesOf, placeOf, type TextTable } from '../table';
import { findColumns } from './columns';
import { readLexiconTable } from './layout';

/** A column of frequencies, in which a missing one is 0. */
export function readFrequencies(table: TextTable, column: number): number[] {
  const cells = table.rows.map((row) => row[column]);
  return readNumbers(cells, { ...numberCluesOf(table), areCounts: true }, table.header[column]).map(
    (frequency, row) => {
      if (frequency >= 0) return frequency;
      if (isMissing(cells[row])) return 0;
      throw new InputError(
        `The frequency “${cells[row]}” is not a number from 0 up. Give a count or a rate, not a logarithm, or leave the cell empty.`,
        placeOf(table, row),
      );
    },
  );
}

/** Gives a lexicon the counts of a list such as SUBTLEX, by spelling in any letter case. */
export async function joinFrequencies(list: WordList, file: NamedFile): Promise<{ list: WordList; note: string }> {
  const table = await readLexiconTable(file);
  const { spelling, transcription, frequency } = findColumns(table);
  const words = spelling ?? transcription;
  if (words === null || frequency === null) {
    throw new InputError(
      'A frequency list needs a column of words and one of counts. Head them “word” and “frequency”.',
      { file: file.name },
    );
  }
  const counts = new Map<string, number>();
  readFrequencies(table, frequency).forEach((count, row) =>
    addCount(counts, spellingKey(table.rows[row][words]), count),
  );
  const keys = (list.spellings ?? list.transcriptions).map(spellingKey);
  const unmatched = keys.filter((key) => !counts.has(key)).length;
  if (unmatched === keys.length) {
    throw new InputError(`None of its words is in ${list.name}. Choose a list of the same language and spelling.`, {
      file: file.name,
    });
  }
  // Two pronunciations of "read" share its count. A variant marked as less usual, such as READ(2), gets none.
  const secondary = new Set(list.secondary);
  const [usual, all] = [new Map<string, number>(), new Map<string, number>()];
  keys.forEach((key, entry) => {
    addCount(all, key);
    if (!secondary.has(entry)) addCount(usual, key);
  });
  const frequencies = keys.map((key, entry) =>
    secondary.has(entry) && usual.get(key) ? 0 : (counts.get(key) ?? 0) / (usual.get(key) || all.get(key)!),
  );
  const note = `Frequencies are from ${file.name}, which lacks ${counted(unmatched, 'entry', 'entries')} of the lexicon.`;
  return { list: { ...list, frequencies }, note };
}
