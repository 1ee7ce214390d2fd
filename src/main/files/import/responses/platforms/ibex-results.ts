import { InputError } from '../../../../../shared/errors';
import { addCount } from '../../../../engine/collections';
import { MAX_CELLS, type Sheet, tooManyCells } from '../../sheet';

const MAX_COLUMNS = 1000;
const COMMON = [
  'Results reception time',
  'MD5 hash',
  'Controller name',
  'Item number',
  'Element number',
  'Label',
  'Group',
];
export const FORM = ['Field name', 'Field value'];
export const PENN = ['PennElementType', 'PennElementName', 'Parameter', 'Value', 'EventTime'];
const DEFINITION = /^#\s*(?:Col\.\s*)?(\d{1,3})\.?:?\s+(.+?)\.?$/i;
const GROUP_LINE = /^#\s*Line (\d{1,3}):/i;
const RESULT = /^"?\d{9,13}"?([,;\t])"?[\da-f]{32}\b/im;

export function isIbexResults(text: string): boolean {
  const start = text.slice(0, 2 ** 16);
  return (
    /^"?#\s*(Results on |Columns below this comment)/im.test(start) ||
    (RESULT.test(start) && !/^[^\n]*PennElementType[,;\t"]/im.test(start))
  );
}

/** The names of a line's columns where the comments have been stripped, as far as its controller tells. */
function namesByPosition(cells: string[]): string[] {
  if (/^PennController$/i.test(cells[2])) return [...COMMON, ...PENN];
  if (/^Form$/i.test(cells[2])) return [...COMMON, ...FORM];
  return cells.length === 8
    ? [...COMMON, 'Sentence']
    : [...COMMON, 'Question', 'Answer', 'Correct', 'Time taken to answer'];
}

/** The definitions in force: one list of names, or one for each line of a group. */
class Definitions {
  private lines: string[][] = [];
  private defining = 0;
  private linesRead = 0;

  readComment(comment: string): void {
    const [line, definition] = [GROUP_LINE.exec(comment), DEFINITION.exec(comment)];
    if (line) {
      this.defining = Math.max(0, Math.min(Number(line[1]) - 1, this.lines.length));
      this.lines.length = Math.min(this.lines.length, this.defining + 1);
    } else if (definition) {
      if (!/Col\./i.test(comment)) [this.lines, this.defining] = [this.lines.slice(0, 1), 0];
      // “# 8. Answer.” keeps the names of columns 1 to 7, and drops those after 8.
      const earlier = this.lines[this.defining] ?? [];
      const before = Array.from(
        { length: Math.max(0, Number(definition[1]) - 1) },
        (_, column) => earlier[column] ?? '',
      );
      this.lines[this.defining] = [...before, definition[2]];
      this.linesRead = 0;
    }
  }

  /** The names for the next line. If a line of a group was lost, the number of cells finds the place again. */
  next(width: number): string[] | undefined {
    const due = this.linesRead % this.lines.length;
    const fitting = this.lines[due]?.length === width ? due : this.lines.findIndex(({ length }) => length === width);
    this.linesRead = (fitting < 0 ? due || 0 : fitting) + 1;
    return this.lines[this.linesRead - 1];
  }
}

function unescaped(text: string): string {
  return text.replace(/%2C/gi, ',').replace(/%0A/gi, '\n').trim();
}

/** Lays the lines of an Ibex or PCIbex results file under one header, each by the definitions in force. */
export function readIbexResults(text: string, file: string): Sheet {
  const delimiter = RESULT.exec(text)?.[1] ?? ',';
  const definitions = new Definitions();
  const columnOf = new Map(COMMON.map((name, column) => [name, column]));
  const sheet: Sheet = { file, rows: [], rowNumbers: [0] };
  const lines = text.split('\n');
  lines.forEach((line, index) => {
    const place = { file, row: index + 1 };
    // A spreadsheet that saves the file again pads and quotes its lines, the comments too.
    if (/^"?#(?![A-Z/]+[!?0,;\t])/.test(line))
      return definitions.readComment(line.slice(0, 2000).split(delimiter)[0].replace(/^"|"$/g, '').trim());
    const cells = line.split(delimiter).map((cell) => (line.startsWith('"') ? cell.replace(/^"|"$/g, '') : cell));
    const filled = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
    if (filled === 0 || (filled <= COMMON.length && sheet.rows.length === 0)) return;
    const defined = definitions.next(filled);
    const isCutOff = index === lines.length - 1 && cells.length < (defined?.length ?? 0);
    if (cells.length <= COMMON.length || isCutOff) {
      throw new InputError('This line of results is incomplete. The file may be cut off: download it again.', place);
    }
    const names = defined ?? namesByPosition(cells.slice(0, filled));
    const row: string[] = [];
    const repeats = new Map<string, number>();
    for (let position = 0; position < filled; position++) {
      const given = COMMON[position] ?? (names[position]?.replace(/ \(.*/, '') || `Column ${position + 1}`);
      const name = addCount(repeats, given) === 1 ? given : `${given} (${repeats.get(given)})`;
      if (!columnOf.has(name)) columnOf.set(name, columnOf.size);
      if (columnOf.size > MAX_COLUMNS)
        throw new InputError(`The results have more than ${MAX_COLUMNS} columns. Log fewer.`, place);
      row[columnOf.get(name) ?? 0] = unescaped(cells[position]);
    }
    if (sheet.rows.length * columnOf.size > MAX_CELLS) throw tooManyCells(file);
    sheet.rows.push(Array.from(row, (cell = '') => cell));
    sheet.rowNumbers.push(index + 1);
  });
  sheet.rows.unshift([...columnOf.keys()]);
  return sheet;
}
