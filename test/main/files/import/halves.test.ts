import { availableParallelism } from 'node:os';
import { range } from 'd3';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readCompactly } from '../../../../src/main/files/import/delimited';
import { readUpload } from '../../../../src/main/files/import/responses/batches';
import { readWorkbook } from '../../../../src/main/files/import/workbook';
import { ignoreProgress } from '../../../../src/shared/progress';
import { textFile } from '../../../support/folders';

/** Each row after its number. */
function allRows({ rows, rowNumbers, middle }) {
  const coded = middle.flatMap(({ length, columns, rowNumbers }) =>
    range(length).map((row) => [
      rowNumbers[row],
      ...columns.map(({ dictionary, codes }) => dictionary.values[codes[row]]),
    ]),
  );
  return rows.map((row, at) => [rowNumbers[at], ...row]).toSpliced(100, 0, ...coded);
}

/** Nine megabytes, in the odd rows. */
const rows = range(3000).map((row) => [2 * row + 1, `p${row % 70}`, `blɪk & ${row}`, 'x'.repeat(3000)]);
const hasTwoCores = availableParallelism() > 1;

test.each([
  ['between two rows', (text) => text, hasTwoCores],
  ['inside a quoted cell', (text) => `${text}${text.length > 50 ? '\n.' : ''}`, false],
])('a long CSV file that is cut %s keeps its rows and their numbers', async (_, written, isHalved) => {
  const expected = rows.map(([number, ...cells]) => [number, ...cells.map(written)]);
  const text = expected.map(([, ...cells]) => `${cells.map((cell) => `"${cell}"`)}\n\n`).join('');
  const sheet = await readCompactly(text, textFile('a.csv', ''));
  expect(allRows(sheet)).toEqual(expected);
  expect(sheet.middle.length > 1).toBe(isHalved);
});

test('a stray quotation mark in the second half is named by its row', async () => {
  const text = rows.map(([number, ...cells]) => `${number === 5001 ? '"a"' : ''}${cells}\n\n`).join('');
  await expect(readCompactly(text, textFile('a.csv', ''))).rejects.toThrow('row 5001');
});

test('a long sheet keeps its rows, and so does a short one beside it', async () => {
  const cellOf = (text) => `<c t="str"><v>${text.replace('&', '&amp;')}</v></c>`;
  const sheetOf = (some) =>
    `<worksheet><sheetData>${some.map(([number, ...cells]) => `<row r="${number}">${cells.map(cellOf).join('')}</row>`).join('')}</sheetData></worksheet>`;
  const parts = {
    'xl/workbook.xml': '<workbook><sheet name="a" r:id="1"/><sheet name="b" r:id="2"/></workbook>',
    'xl/_rels/workbook.xml.rels': [1, 2]
      .map((id) => `<Relationship Id="${id}" Type="worksheet" Target="worksheets/${id}.xml"/>`)
      .join(''),
    'xl/worksheets/1.xml': sheetOf(rows),
    'xl/worksheets/2.xml': sheetOf(rows.slice(0, 5)),
  };
  const bytes = zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, Buffer.from(xml)])), {
    level: 0,
  });
  const [long, short] = await readWorkbook({ name: 'a.xlsx', bytes }, true);
  expect(allRows(long)).toEqual(rows);
  expect(long.middle.length > 1).toBe(hasTwoCores);
  expect(allRows({ ...short, middle: [] })).toEqual(rows.slice(0, 5));
});

test('a column that stops being varied still has each text once', async () => {
  const words = range(50_000).map((row) => `w${row % 21_000}`);
  const { batches } = await readUpload([textFile('a.csv', `word,rating\n${words.join(',1\n')},2\n`)], ignoreProgress);
  const [{ values, codes }] = batches[0].frame.fields;
  expect(values).toEqual(['', ...words.slice(0, 21_000)]);
  expect(Array.from(codes, (code) => values[code])).toEqual(words);
});
