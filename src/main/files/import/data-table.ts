import { groups, rollup, sum } from 'd3-array';
import { InputError } from '../../../shared/errors';
import type { NamedFile } from '../../../shared/files';
import { listed, quoted, someOf } from '../../../shared/format';
import { columnsNamed, type DataColumn, type DataTable } from '../../engine/stats/regression/data-table';
import { findHeader } from './header';
import { isMissing, type NumberClues, readNumbers } from './numbers';
import { sheetNotes } from './sheets';
import { numberCluesOf, readTable } from './table';
import { withoutTotals } from './totals';
import { columnNamed } from './vocabulary';

/** “(2.00)”, “<5”, “45%”, “512 ms”: a number with something around it. */
const NEARLY_A_NUMBER = /^[^\p{L}\d]*\d[\d.,]*\s?(ms|s|[^\p{L}\d]*)$/u;

/** In DISC and Klattese, “blIk” and “blik” are two words. “highFreq” is only a name. */
const hasCapitalSymbol = (text: string): boolean => /\p{Ll}\p{Lu}(?!\p{Ll}{2})|[@{^]/u.test(text);

/** The levels that are written in several ways, as “low”, “LOW” and “low.”, each with its commonest spelling first. */
function caseVariants(name: string, texts: (string | null)[]): { spellings: string[]; isClose: boolean }[] {
  const counts = rollup(
    texts.filter((text) => text !== null),
    ({ length }) => length,
    (text) => text,
  );
  const levels = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
  const symbolic = levels.filter(hasCapitalSymbol).length;
  if (columnNamed([name], 'transcription') === 0 || symbolic > Math.max(1, levels.length / 5)) return [];
  return groups(levels, (level) =>
    level
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\s+/g, ' ')
      .replace(/(?<=\p{L})\.$/u, ''),
  )
    .filter(([, spellings]) => spellings.length > 1)
    .map(([level, spellings]) => ({
      spellings,
      // In a column with as many “s” as “S”, the two are meant to differ.
      isClose: /^\p{L}{1,2}$/u.test(level) && 2 * counts.get(spellings[1])! > counts.get(spellings[0])!,
    }));
}

function textColumn(name: string, texts: (string | null)[], strayRow: number | undefined, file?: string): DataColumn {
  const variants = caseVariants(name, texts);
  if (variants.length === 0) return { name, texts, strayRow };
  const close = variants.find(({ isClose }) => isClose);
  if (close) {
    const message = `“${name}” has both ${listed(close.spellings.map(quoted))}. If they are the same, spell them alike; if not, give one another name.`;
    return { name, texts, refusal: new InputError(message, { file }) };
  }
  const usual = new Map(variants.flatMap(({ spellings }) => spellings.slice(1).map((text) => [text, spellings[0]])));
  const changes = [...usual].map(([text, level]) => `“${text}” as “${level}”`);
  const note = `In “${name}”, read ${someOf(changes)}.`;
  return { name, texts: texts.map((text) => (text && usual.get(text)) ?? text), strayRow, note };
}

/** Numbers if every filled cell is one, and otherwise text, where only an empty cell or R's NA is missing. */
export function typedColumn(name: string, cells: readonly string[], clues?: NumberClues): DataColumn {
  const distinct = [...new Set(cells)];
  const filled = distinct.filter((text) => !isMissing(text));
  let values: number[];
  try {
    values = readNumbers(filled, clues, name);
  } catch (error) {
    if (error instanceof InputError) return { name, texts: [...cells], refusal: error };
    throw error;
  }
  // An identifier of more digits than a number holds would merge with its neighbors.
  const numberOf = new Map(filled.map((text, i) => [text, /^\d{16,}$/.test(text) ? NaN : values[i]]));
  const words = new Set(distinct.filter((text) => Number.isNaN(numberOf.get(text) ?? 0) || /^none$/i.test(text)));
  if (words.size === 0) return { name, numbers: new Float64Array(cells.map((text) => numberOf.get(text) ?? NaN)) };

  const isTruth = filled.length > 0 && filled.every((text) => /^(true|false)$/i.test(text));
  const texts = cells.map((text) => {
    if (isTruth) return isMissing(text) ? null : text.toUpperCase();
    return text === '' || text === 'NA' ? null : text.normalize();
  });
  const numbers = filled.filter((text) => !words.has(text));
  const isMeantAsNumbers =
    sum(cells, (text) => (words.has(text) ? -4 : Number(numberOf.has(text)))) >= 0 ||
    numbers.length > 4 * words.size ||
    (numbers.length > 0 && [...words].every((text) => NEARLY_A_NUMBER.test(text) && !/^\d+$/.test(text)));
  return textColumn(
    name,
    texts,
    isMeantAsNumbers ? cells.findIndex((text) => words.has(text)) : undefined,
    clues?.file,
  );
}

/** Any table, with each column typed as R's `read.csv` would. Of a workbook, the sheet that has the columns `wanted`. */
export async function readDataTable(file: NamedFile, wanted: readonly string[] = []): Promise<DataTable> {
  const whole = await readTable(file, (sheet) => {
    const headings = sheet.rows[findHeader(sheet)].map((name) => ({ name }));
    return wanted.filter((name) => columnsNamed(headings, name).length > 0).length;
  });
  const { table, notes } = withoutTotals(whole);
  const { header, rows, sheet, rowNumbers, otherSheets } = table;
  const clues = numberCluesOf(table);
  const cellsIn = (column: number): string[] => rows.map((row) => row[column]);
  const columns = header.flatMap((name, column) => (name ? [typedColumn(name, cellsIn(column), clues)] : []));
  const changes = wanted.flatMap((name) => columnsNamed(columns, name)[0]?.note ?? []);
  const source = { file: file.name, sheet, rowNumbers };
  return { columns, source, notes: [...sheetNotes(sheet, otherSheets), ...notes, ...new Set(changes)] };
}
