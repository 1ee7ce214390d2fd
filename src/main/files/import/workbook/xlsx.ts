import { posix } from 'node:path';
import type { Sheet } from '../sheet';
import type { Archive } from '../zip';
import { type NewSheet, numberWriter, type NumberWriter, type SheetBuilder } from './cells';
import { type Half, halved } from './halves';
import { readXml, type XmlReader } from './xml';

const MAX_COLUMNS = 2 ** 14;

/** The formats that a workbook names by number alone, and that are dates or times. */
const isBuiltInDate = (id: number): boolean =>
  (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);

/** Excel writes a carriage return as _x000D_. */
const unescaped = (text: string): string =>
  text.includes('_x')
    ? text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    : text;

/** “AB12” is in column 27. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) > 64; at++) column = 26 * column + (reference.charCodeAt(at) & 31);
  return column - 1;
}

/** Gathers the text of a cell or a shared string, without formulas and without the readings above Japanese words. */
class CellText {
  private value = '';
  private isInValue = false;
  private isInReading = false;

  readonly text = (text: string): void => {
    if (this.isInValue) this.value += text;
  };

  pass(name: string, opens: boolean): void {
    if (name === 'v' || name === 't') this.isInValue = opens && !this.isInReading;
    else if (name === 'rPh') this.isInReading = opens;
  }

  take(): string {
    const { value } = this;
    this.value = '';
    return value;
  }
}

async function relationsOf(archive: Archive, path: string): Promise<{ id?: string; kind: string; path: string }[]> {
  const folder = posix.dirname(path);
  const relations: Awaited<ReturnType<typeof relationsOf>> = [];
  await readXml(archive, posix.join(folder, '_rels', `${posix.basename(path)}.rels`), {
    open(name, attribute) {
      if (name !== 'Relationship') return;
      const [id, type = '', target = ''] = ['Id', 'Type', 'Target'].map(attribute);
      relations.push({ id, kind: posix.basename(type), path: posix.resolve('/', folder, target).slice(1) });
    },
  });
  return relations;
}

async function sharedStrings(archive: Archive, path = ''): Promise<string[]> {
  const [strings, cell] = [[] as string[], new CellText()];
  await readXml(archive, path, {
    open: (name) => cell.pass(name, true),
    text: cell.text,
    close: (name) => (name === 'si' ? strings.push(unescaped(cell.take())) : cell.pass(name, false)),
  });
  return strings;
}

async function writersByStyle(archive: Archive, from1904: boolean, path = ''): Promise<(NumberWriter | undefined)[]> {
  const [formats, ids] = [new Map<number, string>(), [] as number[]];
  let list = '';
  await readXml(archive, path, {
    open(name, attribute) {
      if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(name)) list = name;
      const id = Number(attribute('numFmtId') ?? 0);
      if (name === 'numFmt' && list === 'numFmts') formats.set(id, attribute('formatCode') ?? '');
      if (name === 'xf' && list === 'cellXfs') ids.push(id);
    },
  });
  return ids.map((id) => numberWriter(formats.get(id) ?? (isBuiltInDate(id) ? 'yyyy' : ''), from1904));
}

function cellReader(sheet: SheetBuilder, strings: string[], writers: (NumberWriter | undefined)[]): XmlReader {
  const cell = new CellText();
  let [rowNumber, column] = [0, -1];
  let type = '';
  let writer: NumberWriter | undefined;
  const hasWriters = writers.some(Boolean);
  const textOf = (value: string): string => {
    if (value === '') return '';
    if (type === 'n') return Number.isNaN(+value) ? value : (writer ?? String)(+value);
    if (type === 's') return strings[+value];
    if (type === 'b') return String(value === '1' || value === 'true');
    return type === 'e' ? '#N/A' : unescaped(value);
  };
  return {
    open(name, attribute) {
      if (name === 'c') {
        const reference = attribute('r');
        column = reference ? columnOf(reference) : column + 1;
        type = attribute('t') ?? 'n';
        writer = hasWriters ? writers[Number(attribute('s'))] : undefined;
        if (column < 0 || column >= MAX_COLUMNS) throw new RangeError('No such column');
      } else if (name === 'row') [rowNumber, column] = [Number(attribute('r') ?? rowNumber + 1), -1];
      else cell.pass(name, true);
    },
    text: cell.text,
    close(name) {
      if (name === 'c') sheet.set(column, textOf(cell.take()));
      else if (name === 'row') sheet.endRow(rowNumber);
      else cell.pass(name, false);
    },
  };
}

/** Undefined if the archive is no xlsx file. */
export async function readXlsx(archive: Archive, newSheet: NewSheet, half?: Half): Promise<Sheet[] | undefined> {
  const book =
    (await relationsOf(archive, '')).find(({ kind }) => kind === 'officeDocument')?.path ?? 'xl/workbook.xml';
  if (!book.endsWith('.xml') || !archive.has(book)) return undefined;
  const listed: (string | undefined)[][] = [];
  let from1904 = false;
  await readXml(archive, book, {
    open(name, attribute) {
      if (name === 'sheet') listed.push(['id', 'name', 'state'].map(attribute));
      if (name === 'workbookPr') from1904 = /^(1|true)$/.test(attribute('date1904') ?? '');
    },
  });
  if (listed.length === 0) return undefined;
  const parts = await relationsOf(archive, book);
  const pathOf = (wanted: string): string | undefined => parts.find(({ kind }) => kind === wanted)?.path;
  const strings = await sharedStrings(archive, pathOf('sharedStrings'));
  const writers = await writersByStyle(archive, from1904, pathOf('styles'));
  const sheets: Sheet[] = [];
  const unread = new Set(archive.keys());
  for (const [id, name = '', state = 'visible'] of listed) {
    const part = parts.find((other) => other.id === id);
    if (part?.kind !== 'worksheet') continue;
    if (!unread.delete(part.path)) throw new RangeError('A sheet is missing');
    const sheet = newSheet(unescaped(name), state !== 'visible');
    await readXml(half ? halved(archive, part.path, half) : archive, part.path, cellReader(sheet, strings, writers));
    sheets.push(sheet.finish(!!half));
  }
  return sheets;
}
