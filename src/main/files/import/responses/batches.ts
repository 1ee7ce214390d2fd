import { sum } from 'd3-array';
import { InputError } from '../../../../shared/errors';
import type { NamedFile } from '../../../../shared/files';
import { someNames } from '../../../../shared/format';
import type { Progress } from '../../../../shared/progress';
import { readCompactly, readDelimited } from '../delimited';
import { readSheets } from '../sheets';
import { codedWidthOf, rowCountOf, type Sheet } from '../sheet';
import { checkSize, decodeText, isWorkbook, isZip } from '../text';
import { keyOf } from '../vocabulary';
import type { DataFrame } from './fields';
import { describesItems } from './items-file';
import { isJson, readJson } from './json';
import type { Platform } from './platform';
import { platforms } from './platforms';
import { typedTable } from './platforms/typed';
import { stack, type WholeTable } from './stack';
import { MINOR } from './thresholds';

/** Files or sheets of one kind, which are mapped together. */
export interface Batch {
  platform: Platform;
  frame: DataFrame;
  /** No platform wrote it. */
  isTyped: boolean;
  /** The file and these of its sheets, if it has several. */
  workbook?: { file: string; sheets: string[] };
}

export interface Upload {
  /** The largest first. */
  batches: Batch[];
  /** Tables that describe the items, and came along with the responses. */
  itemFiles: NamedFile[];
  /** The rows of the batches and of those tables. */
  frames: DataFrame[];
  notices: string[];
}

const SIDE_FILE =
  /\.(log|psydat|psyexp|gz|wav|mp3|ogg|png|jpe?g|pdf|docx?|md|py|js|html|r)$|(^|\/)(\.|~\$|__MACOSX|(metadata|dataset_description)\.json$)/i;

/** Platforms deliver their exports in zip files. */
async function unpacked(file: NamedFile): Promise<NamedFile[]> {
  if (!isZip(file) || !/\.(zip|jrzip)$/i.test(file.name)) return [file];
  checkSize(file);
  return (await import('../zip')).filesInZip(file);
}

async function sheetsOf(file: NamedFile, compact: boolean): Promise<Sheet[]> {
  let decoded: string | undefined;
  const text = (): string => (decoded ??= isWorkbook(file) ? '' : decodeText(file));
  const [opened] = platforms.flatMap((platform) => platform.open?.(file, text) ?? []);
  if (opened) return [opened];
  if (isWorkbook(file)) return readSheets(file, compact);
  if (isJson(text())) return [readJson(text(), file.name)];
  return [compact ? await readCompactly(text(), file) : readDelimited(text(), file)];
}

type Recognized = { platform: Platform; table: WholeTable };

function recognize(sheet: Sheet): Recognized[] {
  for (const platform of platforms) {
    const table = platform.recognize(sheet);
    if (table) return table.rows.length > 0 ? [{ platform, table: { ...table, middle: sheet.middle } }] : [];
  }
  return [];
}

async function tablesOf(file: NamedFile, compact = true): Promise<Recognized[]> {
  const sheets = (await sheetsOf(file, compact)).filter(({ rows }) => rows.length > 1);
  const tables = sheets.flatMap(recognize);
  // A header is fitted to the first and last rows. If others are wider, all have to be looked at.
  const fits = ({ table }: Recognized): boolean => codedWidthOf(table) <= table.header.length;
  return tables.every(fits) ? tables : tablesOf(file, false);
}

/** One platform's files go together. Typed tables must share their columns, or be sheets like “List 1” and “List 2”. */
function belongTogether(a: Recognized, b: Recognized): boolean {
  if (a.platform !== b.platform || a.platform !== typedTable) return a.platform === b.platform;
  const [first, second] = [a, b].map(({ table }) => table.header.filter(Boolean));
  const stems = [a, b].map(({ table }) => table.sheet?.replace(/\s?\d+$|\s\w$/, ''));
  const areSiblings =
    a.table.file === b.table.file && stems[0] === stems[1] && !/^(sheet|tabelle|feuil|hoja)/i.test(stems[0] ?? '');
  const shared = first.filter((name) => second.includes(name)).length / Math.max(first.length, second.length);
  return shared >= 1 - MINOR || (areSiblings && keyOf(first[0] ?? '') === keyOf(second[0] ?? ''));
}

const sizeOf = (members: Recognized[]): number => sum(members, ({ table }) => rowCountOf(table) * table.header.length);

/** Reads all that was dropped, and sorts it into batches. */
export async function readUpload(dropped: NamedFile[], progress: Progress): Promise<Upload> {
  const files = (await Promise.all(dropped.map(unpacked))).flat();
  const groups: Recognized[][] = [];
  const [empty, others]: string[][] = [[], []];
  for (const [index, file] of files.entries()) {
    progress(index / files.length, 'Reading the files');
    if (files.length > 1 && SIDE_FILE.test(file.name)) {
      others.push(file.name);
      continue;
    }
    const tables = await tablesOf(file);
    if (tables.length === 0) empty.push(file.name);
    for (const found of tables) {
      if (tables.length === 1) found.table.sheet = undefined;
      if (!groups.find(([first]) => belongTogether(first, found))?.push(found)) groups.push([found]);
    }
  }
  if (groups.length === 0) {
    throw new InputError('The file is empty, or has no rows under its header. Export the results again.', {
      file: empty[0] ?? dropped[0].name,
    });
  }
  const all = groups
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .map((members): Batch => {
      const [{ platform, table }] = members;
      const frame = stack(members.map(({ table }) => table));
      const sheets = members.flatMap((member) => member.table.sheet ?? []);
      const workbook = table.sheet ? { file: table.file, sheets } : undefined;
      return { platform, frame, isTyped: platform === typedTable, workbook };
    });
  const ofItems = all.filter(describesItems);
  const beside = ofItems.length < all.length ? ofItems : [];
  const names = beside.flatMap(({ frame }) => frame.source.values.slice(1));
  const notices = [
    ...(names.length > 0 ? [`Taken to describe the items, and not as responses: ${someNames(names)}.`] : []),
    ...(empty.length > 0 ? [`Passed over as empty: ${someNames(empty)}.`] : []),
    ...(others.length > 0 ? [`Passed over as not tables: ${someNames(others)}.`] : []),
  ];
  const batches = all.filter((batch) => !beside.includes(batch));
  const itemFiles = files.filter(({ name }) => names.includes(name));
  return { batches, itemFiles, frames: all.map(({ frame }) => frame), notices };
}
