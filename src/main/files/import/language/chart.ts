import { mean, transpose } from 'd3-array';
import { InputError } from '../../../../shared/errors';
import type { NamedFile } from '../../../../shared/files';
import { listed } from '../../../../shared/format';
import type { Chart } from '../../../../shared/project/language';
import { featureIndex, vowelFeature } from '../../../engine/phonology/features';
import { coreFeatures } from '../../../engine/phonology/ipa/chart';
import { readSheet } from '../sheets';
import { placeOf, refuseCutOff, tableOf, type TextTable } from '../table';

const MAX_FEATURES = 200;

/** A value that changes within a segment, such as +- in an affricate, is left unspecified. */
const signs: [RegExp, string][] = [
  [/^'?(\+|\+?1|true|yes)$/i, '+'],
  [/^'?([-−–—]1?|false|no)$/i, '-'],
  [/^(0|n|n\/?a|\.|±|∅|[-+](,?[-+])+|)$/i, '0'],
];

const signOf = (cell: string): string | undefined => signs.find(([pattern]) => pattern.test(cell))?.[1];

function isMostlyValues(cells: readonly string[]): boolean {
  return (mean(cells.filter(Boolean), (cell) => Number(signOf(cell) !== undefined)) ?? 0) > 0.6;
}

/** The table with a row per segment, whichever way round it was written. */
async function readChartTable(file: NamedFile): Promise<TextTable> {
  const sheet = await readSheet(file, ({ rows }) =>
    Number(rows.some((row) => row.length > 2 && isMostlyValues(row.slice(1)))),
  );
  refuseCutOff(sheet);
  const firstValues = sheet.rows.findIndex((row) => isMostlyValues(row.slice(1)) || isMostlyValues(row));
  if (firstValues < 1) {
    throw new InputError(
      'This is not a feature chart. Give a heading for each feature, then a row for each segment with +, - or 0 under each.',
      { file: file.name },
    );
  }
  // R and others leave out the heading over the symbols, so that the header is one cell shorter than every row.
  const isShort =
    sheet.rows[firstValues - 1][0] !== '' &&
    sheet.rows.slice(firstValues).every((row) => row[sheet.rows[firstValues - 1].length]);
  const rows = sheet.rows.map((row, index) => (isShort && index === firstValues - 1 ? ['', ...row] : row));
  const table = tableOf({ ...sheet, rows, delimiter: undefined }, firstValues - 1);
  const featuresAmong = (names: string[]): number =>
    names.filter((name) => name.length > 3 && featureIndex(coreFeatures, name) >= 0).length;
  if (featuresAmong(table.rows.map(([name]) => name)) <= featuresAmong(table.header)) return table;
  const [header, ...turned] = transpose<string>([table.header, ...table.rows]);
  return { ...table, header, rows: turned, rowNumbers: [] };
}

/** Reads a feature chart. A column headed “IPA” says how its symbols sound. */
export async function readChart(
  file: NamedFile,
): Promise<{ chart: Chart; symbols: [string, string][]; notes: string[] }> {
  const table = await readChartTable(file);
  const { header } = table;
  const cellsOf = (column: number): string[] => table.rows.map((row) => row[column]);
  const used = [...header.keys()].filter((column) => header[column] || cellsOf(column).some(Boolean));
  const symbolColumn =
    used.find((column) => cellsOf(column).some(Boolean) && !isMostlyValues(cellsOf(column))) ?? used[0];
  const others = used.filter((column) => column !== symbolColumn);
  const columns = others.filter((column) => isMostlyValues(cellsOf(column)) || !cellsOf(column).some(Boolean));
  const features = columns.map((column) => header[column]);
  const misnamed = features.find((name, index) => name === '' || features.indexOf(name) < index);
  if (misnamed !== undefined || features.length > MAX_FEATURES) {
    const cause =
      misnamed === undefined
        ? `There are over ${MAX_FEATURES} features`
        : misnamed
          ? `“${misnamed}” heads two columns`
          : 'A column has no heading';
    throw new InputError(`${cause}. Give each feature one column with a name of its own.`, { file: file.name });
  }

  const rows = new Map<string, string>();
  table.rows.forEach((row, index) => {
    const symbol = row[symbolColumn].normalize('NFC');
    const fail = (problem: string): never => {
      throw new InputError(problem, placeOf(table, index));
    };
    // CorpusTools lists the word edge as a segment; in DISC the same sign is a vowel.
    if (symbol === '#' && !columns.some((column) => signOf(row[column]) === '+')) return;
    if (symbol === '') fail('The row has no symbol. Put the segment in the first column.');
    if (columns.every((column) => row[column] === ''))
      fail(`“${symbol}” has no values. Give it some, or remove the row.`);
    const values = columns
      .map(
        (column) =>
          signOf(row[column]) ??
          fail(`“${row[column]}” under “${header[column]}” is not a feature value. Use +, - or 0.`),
      )
      .join('');
    if ((rows.get(symbol) ?? values) !== values)
      fail(`“${symbol}” has a second row with other values. Remove one of them.`);
    rows.set(symbol, values);
  });

  const ipaColumn = others.find((column) => header[column].toLowerCase() === 'ipa');
  const pairs = ipaColumn
    ? table.rows.map((row): [string, string] => [row[symbolColumn].normalize('NFC'), row[ipaColumn]])
    : [];
  const ignored = others
    .filter((column) => !columns.includes(column) && column !== ipaColumn)
    .map((column) => `“${header[column]}”`);
  const notes = [
    ignored.length > 0 && `${file.name}: passed over ${listed(ignored)}, where the cells are not +, - or 0.`,
    vowelFeature(features) < 0 &&
      `${file.name} has no feature “syllabic”, so its vowels were guessed. Add one to be sure of onsets and syllables.`,
  ];
  return {
    chart: { name: file.name, features, symbols: [...rows.keys()], values: [...rows.values()] },
    symbols: pairs.filter((pair) => pair.every(Boolean)),
    notes: notes.filter((note) => note !== false),
  };
}
