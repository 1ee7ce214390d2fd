import { greatest } from 'd3-array';
import { FileQuestion, InputError } from '../../../../shared/errors';
import type { NamedFile } from '../../../../shared/files';
import { counted, someNames } from '../../../../shared/format';
import { roles } from '../../../../shared/project/designs';
import type { ItemColumns, ResponsesSection } from '../../../../shared/project/responses';
import { shareOf } from '../../../engine/collections';
import { asIpa } from '../../../engine/phonology/notations/translate';
import { describedItems, type Description, finderOf } from '../../../engine/experiment/responses/match';
import { ROWS_SEARCHED } from '../header';
import type { Sheet } from '../sheet';
import { sheetNotes } from '../sheets';
import { readTable } from '../table';
import { stack } from './stack';
import type { Batch } from './batches';
import { allRows, cell, type Field, fieldNamed, namesOf } from './fields';
import { isWordLike, soundName } from './item-names';
import { keptCells } from './kept-columns';
import { isPersonal } from './privacy';
import { proposeLayout } from './propose/layout';
import {
  hintsAtRating,
  isHeading,
  keyOf,
  mayNameTranscription,
  namesParticipant,
  namesWord,
  notationNamed,
} from '../vocabulary';

/** Describes the rated items from a table with a row for each. The column that names the most of them joins the two. */
export async function readItemsFile(
  file: NamedFile,
  items: ItemColumns,
  transcriptionColumn?: string,
): Promise<{ items: ItemColumns; notes: string[] }> {
  const rated = new Set([...items.name, ...items.stimulus, ...items.spelling].map(keyOf).filter(Boolean));
  // A sheet of raw ratings names the items too, but does not transcribe them.
  const fit = ({ rows }: Sheet): number =>
    2 * Number(rows.some((row) => row.some((text) => rated.has(keyOf(text))))) +
    Number(rows.slice(0, ROWS_SEARCHED).some((row) => row.some((text) => isHeading(text, ['transcription']))));
  const table = await readTable(file, fit);
  const frame = stack([table]);
  const { fields } = frame;
  const rows = allRows(frame);
  const transcriptions = fields.filter(
    ({ name, values }) => mayNameTranscription(name) && values.some((text) => /\p{L}/u.test(text)),
  );
  const transcription = transcriptionColumn ? fieldNamed(frame, transcriptionColumn) : transcriptions[0];
  if (transcriptionColumn && !transcription) {
    const text = `There is no column “${transcriptionColumn}”. The columns are ${someNames(namesOf(fields), 20)}.`;
    throw new InputError(text, { file: file.name });
  }
  const spelling =
    fields.find(({ name }) => namesWord(name)) ??
    fields.find(({ name, values }) => /^(item|stimulus)$/i.test(name) && shareOf(values, isWordLike) > 0.5);
  const [role, anchor] = ['role', 'anchor'].map((name) => fieldNamed(frame, name));
  const known = new Set([spelling, transcription, role, anchor, ...transcriptions, fieldNamed(frame, 'segments')]);
  const others = fields
    .filter((field) => !known.has(field) && !isPersonal(field))
    .map((field) => ({ field, cells: keptCells(field, rows, frame) }));

  const notation = notationNamed(transcription?.name ?? '');
  const matchedBy = (key: Field): (Description | undefined)[] => {
    const find = finderOf(
      rows.map((row) => ({
        names: [soundName(cell(key, row))],
        spelling: cell(spelling, row),
        transcription: asIpa(cell(transcription, row), notation),
        role: roles.find((name) => name === cell(role, row).toLowerCase()),
        anchor: (['low', 'high'] as const).find((end) => end === cell(anchor, row).toLowerCase()),
        columns: others.filter(({ field }) => field !== key).map(({ field, cells }) => [field.name, cells[row]]),
      })),
    );
    return items.name.map((name, item) => find(name) ?? find(items.stimulus[item]) ?? find(items.spelling[item]));
  };
  const found = greatest(fields.map(matchedBy), (matches) => matches.filter(Boolean).length) ?? [];
  const unmatched = items.name.filter((_, item) => !found[item] && items.role[item] !== 'practice');
  if (!found.some(Boolean)) {
    throw new InputError(
      `No column names the rated items, such as ${someNames(items.name, 3)}. Add a column with those names.`,
      { file: file.name },
    );
  }
  const notes = [
    ...sheetNotes(table.sheet, table.otherSheets),
    `${file.name} describes ${counted(found.filter(Boolean).length, 'item')}.`,
    ...(transcription ? [] : ['It has no column headed “ipa”, “arpabet” or “transcription”.']),
    ...(unmatched.length > 0 ? [`Not in it: ${someNames(unmatched)}.`] : []),
  ];
  return { items: describedItems(items, found), notes };
}

/** Such as “word, ipa, condition”: a transcription of its own in most rows, and no sign of ratings or raters. */
export function describesItems({ isTyped, workbook, frame }: Batch): boolean {
  return (
    isTyped &&
    !workbook &&
    frame.fields.some(({ name, values }) => mayNameTranscription(name) && values.length - 1 > frame.length / 2) &&
    !frame.fields.some(({ name }) => hintsAtRating(name) || namesParticipant(name)) &&
    proposeLayout(frame, {}).layout === 'long'
  );
}

/** Applies the tables that were dropped with the responses. One about other items must not stop the import. */
export async function withItemFiles(
  responses: ResponsesSection,
  files: NamedFile[],
): Promise<{ responses: ResponsesSection; notes: string[] }> {
  let { items } = responses;
  const notes: string[] = [];
  for (const file of files) {
    const read = await readItemsFile(file, items).catch((error: unknown) => {
      if (error instanceof InputError && !(error instanceof FileQuestion))
        return { items, notes: [`Passed over: ${error.message}`] };
      throw error;
    });
    items = read.items;
    notes.push(...read.notes);
  }
  return { responses: { ...responses, items }, notes };
}
