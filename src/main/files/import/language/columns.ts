import { greatest, mean } from 'd3-array';
import type { LexiconColumns } from '../../../../shared/api/lexicon';
import { shareOf, spacedSample } from '../../../engine/collections';
import { IPA_ONLY } from '../header';
import { isNumber } from '../numbers';
import type { TextTable } from '../table';
import { columnNamed } from '../vocabulary';

const SAMPLE_SIZE = 300;

/** How much a cell looks like a transcription rather than a spelling. */
function phoneticLook(cell: string): number {
  const isSegmented = /^([^\s.]{1,4}[ .])+[^\s.]{1,4}$/.test(cell);
  return Number(IPA_ONLY.test(cell)) + Number(isSegmented) + Number(/^[/[]|[@{#$^]|\p{Ll}[\p{Lu}\d:]/u.test(cell));
}

/** Finds each kind of column by its heading or, failing that, by what it holds. Null means that there is none. */
export function findColumns({ header, rows }: TextTable): LexiconColumns {
  const sample = spacedSample(rows, SAMPLE_SIZE);
  const cellsOf = (column: number): string[] => sample.map((row) => row[column]).filter(Boolean);
  const filled = [...header.keys()].filter((column) => cellsOf(column).length > 0);
  const isNumeric = (column: number): boolean => shareOf(cellsOf(column), isNumber) > 0.5;
  const notText = [...header.keys()].filter((column) => !filled.includes(column) || isNumeric(column));
  const texts = filled.filter((column) => !notText.includes(column) && columnNamed([header[column]], 'other') < 0);
  const found = (column: number | undefined): number | null => (column === undefined || column < 0 ? null : column);

  // Without a heading for it, the column that looks most like transcriptions. In a tie, the later of two unheaded
  // columns wins, since spellings come first.
  const transcription =
    found(columnNamed(header, 'transcription', notText)) ??
    found(
      greatest(texts, (column) => mean(cellsOf(column), phoneticLook)! + (header[column] ? -column : column) * 1e-6),
    );
  const hasHeader = header.some(Boolean);
  const isRowNumber = (column: number): boolean => column === 0 && cellsOf(0).every((cell, row) => Number(cell) > row);
  const frequency = hasHeader
    ? found(columnNamed(header, 'frequency', [transcription ?? -1]))
    : found(filled.find((column) => isNumeric(column) && !isRowNumber(column)));
  const spelling = hasHeader
    ? found(columnNamed(header, 'spelling', [...notText, transcription ?? -1]))
    : found(texts.find((column) => column < (transcription ?? 0)));
  return { transcription, spelling, frequency };
}
