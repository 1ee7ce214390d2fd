import { InputError } from '../../../../shared/errors';
import type { Sheet } from '../sheet';
import type { Archive } from '../zip';
import type { NewSheet, SheetBuilder } from './cells';
import { readXml } from './xml';

/** A few bytes can ask for a row to be repeated a million times. Real data repeat a small part of their cells. */
const FREE_REPEATS = 500_000;
const REPEATS_PER_CELL = 20;
const MAX_SPACES = 100;

/** The last `value-type` is LibreOffice's own, which tells of errors. */
const CELL_ATTRIBUTES = ['value-type', 'value', 'date-value', 'boolean-value'];

function textOf([type, number, date, truth]: (string | undefined)[], shown: string): string {
  if (type === 'error') return '#N/A';
  if (number !== undefined) return /^0\d+$/.test(shown) && +shown === +number ? shown : String(+number);
  return date?.slice(0, 19).replace('T00:00:00', '').replace('T', ' ') ?? truth ?? shown;
}

/** Undefined if the archive is no ods file. */
export async function readOds(archive: Archive, newSheet: NewSheet, file: string): Promise<Sheet[] | undefined> {
  const sheets: Sheet[] = [];
  const hiddenStyles = new Set<string | undefined>();
  let sheet: SheetBuilder | undefined;
  let cell: (string | undefined)[] = [];
  let style: string | undefined;
  let [rowNumber, repeats, column, width, paragraphs, comments, room] = [1, 1, 0, 1, 0, 0, FREE_REPEATS];
  let [shown, isInParagraph] = ['', false];
  const countIn = (text?: string): number => Math.max(1, Math.floor(Number(text)) || 1);
  const add = (text: string): void => {
    if (isInParagraph && comments === 0) shown += text;
  };

  function endCell(): void {
    const text = textOf(cell, shown);
    if (text.trim() !== '') {
      if ((room += REPEATS_PER_CELL - width * repeats) < 0) {
        throw new InputError(
          'A row or a cell is repeated far beyond the data, as when a whole column is filled. Delete the copies, or save the table as CSV.',
          { file, row: rowNumber },
        );
      }
      for (let offset = 0; offset < width; offset++) sheet?.set(column + offset, text);
    }
    column += width;
  }

  await readXml(archive, 'content.xml', {
    open(name, attribute) {
      if (name === 'table-cell' || name === 'covered-table-cell') {
        [cell, shown, paragraphs] = [CELL_ATTRIBUTES.map(attribute), '', 0];
        width = countIn(attribute('number-columns-repeated'));
      } else if (name === 'p' && comments === 0)
        [isInParagraph, shown] = [true, paragraphs++ > 0 ? `${shown}\n` : shown];
      else if (name === 'table-row') [repeats, column] = [countIn(attribute('number-rows-repeated')), 0];
      else if (name === 's') add(' '.repeat(Math.min(MAX_SPACES, countIn(attribute('c')))));
      else if (name === 'tab' || name === 'line-break') add(name === 'tab' ? '\t' : '\n');
      else if (name === 'annotation') comments++;
      else if (name === 'style') style = attribute('name');
      else if (name === 'table-properties' && attribute('display') === 'false') hiddenStyles.add(style);
      else if (name === 'table') {
        const [title = '', styleName] = ['name', 'style-name'].map(attribute);
        [sheet, rowNumber] = [newSheet(title, hiddenStyles.has(styleName)), 1];
      }
    },
    text: add,
    close(name) {
      if (name === 'table-cell' || name === 'covered-table-cell') endCell();
      else if (name === 'p') isInParagraph = false;
      else if (name === 'annotation') comments--;
      else if (name === 'table-row') {
        sheet?.endRow(rowNumber, repeats);
        rowNumber += repeats;
      } else if (name === 'table' && sheet) {
        sheets.push(sheet.finish());
        sheet = undefined;
      }
    },
  });
  return sheets.length > 0 ? sheets : undefined;
}
