import fc from 'fast-check';
import { zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import * as XLSX from 'xlsx';
import { toSpreadsheetCsv } from '../../../../src/main/files/export/csv';
import { Dictionary } from '../../../../src/main/files/import/columns';
import { readSheets } from '../../../../src/main/files/import/sheets';
import { readNumbers } from '../../../../src/main/files/import/numbers';
import { numberCluesOf, readTable } from '../../../../src/main/files/import/table';
import { fileAt, textFile } from '../../../support/folders';

const rows = [
  ['café', '5,25'],
  ['007', '6,5'],
];

test.each([
  ['semicolons with decimal commas', Buffer.from('word;mean\ncafé;5,25\n007;6,5\n')],
  ['titles with commas', Buffer.from('Ratings, March\nBy list, then word\n\nword;mean\ncafé;5,25\n\n007;6,5')],
  ['old line ends in Windows-1252', Buffer.from('word,mean\rcafé,"5,25"\r007,"6,5"\r', 'latin1')],
  ['tabs in UTF-16', Buffer.from('\ufeffword\tmean\t\r\n café \t5,25\t\r\n007\t6,5\t\r\n', 'utf16le')],
])('%s', async (_, bytes) => {
  expect(await readTable({ name: 'table.csv', bytes })).toMatchObject({ header: ['word', 'mean'], rows });
});

test('rows keep the numbers that a spreadsheet shows', async () => {
  expect((await readTable(textFile('a.csv', 'Title\n\na,b\n"x\ny",1\n\nz,2\n'))).rowNumbers).toEqual([4, 6]);
});

test('in tab-separated text a quotation mark can be a stress mark', async () => {
  const table = await readTable(textFile('a.tsv', 'word\tsampa\nblick\t"blIk\nstin\t"stIn\n'));
  expect(table.rows.map(([, sampa]) => sampa)).toEqual(['"blIk', '"stIn']);
});

test('quoted cells are read as another parser reads them, and what it finds malformed is refused', async () => {
  const cell = fc.constantFrom('a', '', 'a"b', '"a,b"', '"a""b"', '"a\nb"', '"a" ', '""', '"a"b', '"a');
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 4 }), async (cells) => {
      const text = `x,y,z\n${cells.map((row) => `w,${row}\n`).join('')}`;
      const { data, errors } = Papa.parse(text, { delimiter: ',', newline: '\n' });
      const reading = readSheets(textFile('a.csv', text));
      if (errors.length > 0) await expect(reading).rejects.toThrow(`row ${errors[0].row + 1}`);
      else expect((await reading)[0].rows).toEqual(data.slice(0, -1).map((row) => row.map((text) => text.trim())));
    }),
    { seed: 2, numRuns: 300 },
  );
});

test('a cell can hold a whole study as JSON', async () => {
  const json = '{"a":"b"}'.repeat(1_200_000);
  const { rows } = await readTable(textFile('a.csv', `id,data\np1,"${json.replaceAll('"', '""')}"\np2,x\n`));
  expect([rows[0][1] === json, rows[1]]).toEqual([true, ['p2', 'x']]);
});

test('texts are numbered in the order in which they first occur', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ maxLength: 2 }), { maxLength: 300, size: 'max' }), (texts) => {
      const [dictionary, distinct] = [new Dictionary(), [...new Set(['', ...texts])]];
      expect(texts.map((text) => dictionary.codeOf(text))).toEqual(texts.map((text) => distinct.indexOf(text)));
    }),
    { seed: 2 },
  );
});

const numbersIn = async (text, reading = {}) => {
  const table = await readTable({ ...textFile('a.csv', text), ...reading });
  return readNumbers(
    table.rows.map((row) => row[1]),
    numberCluesOf(table),
    'rt',
  );
};

test.each([
  ['x;rt\na;5,25\nb;1.234,5\nc;−2\nd;\n', [5.25, 1234.5, -2, NaN]],
  ['x,rt\na,"1,234"\nb,0.5\nc,5 000\nd,0x10\ne,1e3\n', [1234, 0.5, 5000, NaN, 1000]],
  ['x,rt\n0.62,"2,499"\n0.74,652\n', [2499, 652]],
  ['x\trt\n0,62\t2,499\n0,74\t652\n', [2.499, 652]],
  ['x;rt\n0,62;2.499\n0,74;652\n', [2499, 652]],
  ['x;rt\na;2,499\nb;3\n', [2.499, 3]],
  ['boxes,rt\n"1,3",2.499\n"2,4",1.156\n', [2.499, 1.156]],
])('the numbers of %j', async (text, numbers) => {
  expect(await numbersIn(text)).toEqual(numbers);
});

test.each(['x,rt\na,"2,499"\nb,652\n', 'x;rt\na;2,499\nb;652\n', 'x;rt\n12.03;2,499\n13.03;652\n'])(
  'the numbers of %j are asked about, and each answer is followed',
  async (text) => {
    const { asked } = await numbersIn(text).catch((error) => error);
    const answered = await Promise.all(asked.answers.map(({ reading }) => numbersIn(text, reading)));
    expect(answered.map(([first]) => first)).toEqual([2499, 2.499]);
  },
);

test('whole numbers come back however a locale groups them, if the file has one decimal', async () => {
  const locales = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH');
  const property = fc.asyncProperty(locales, fc.array(fc.nat(99_999), { minLength: 2 }), async (locale, numbers) => {
    const lines = numbers.map((number) => [0.25, number].map((value) => value.toLocaleString(locale)).join('\t'));
    expect(await numbersIn(`x\trt\n${lines.join('\n')}\n`)).toEqual(numbers);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

function workbook(sheets, bookType = 'xlsx') {
  const book = XLSX.utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows), name);
  return { name: `book.${bookType}`, bytes: XLSX.write(book, { type: 'buffer', bookType }) };
}

test('a sheet is taken only if no other fits as well', async () => {
  const table = [
    ['word', 'mean'],
    ['wug', 5],
  ];
  expect(
    await readTable(workbook({ 'Read me': [...table, ...table], Title: [['Study 1']], Data: table })),
  ).toMatchObject({
    sheet: 'Data',
    otherSheets: ['Read me', 'Title'],
  });
  const file = workbook({ Pilot: [...table, ['fep', 3]], Main: table });
  await expect(readTable(file)).rejects.toMatchObject({
    asked: { answers: [{ reading: { sheets: ['Pilot'] } }, { reading: { sheets: ['Main'] } }] },
  });
  expect((await readTable({ ...file, sheets: ['main'] })).rows).toEqual([['wug', '5']]);
  await expect(readTable({ ...file, sheets: ['Mian'] })).rejects.toThrow('No sheet called “Mian”');
});

function locked() {
  const container = XLSX.CFB.utils.cfb_new();
  for (const name of ['/EncryptedPackage', '/EncryptionInfo'])
    XLSX.CFB.utils.cfb_add(container, name, Buffer.alloc(64));
  return XLSX.CFB.write(container, { type: 'buffer' });
}

function understated() {
  const bytes = Buffer.from(zipSync({ 'xl/worksheets/sheet1.xml': new Uint8Array(2 ** 23) }, { level: 1 }));
  bytes.writeUInt32LE(100, bytes.lastIndexOf('PK\x01\x02') + 24);
  return bytes;
}

test.each([
  ['a zip bomb that understates its size', understated, /damaged/],
  ['empty', () => Buffer.from(' \n,,\n'), /is empty/],
  ['binary', () => Buffer.from([0x89, 0x50, 0, 0, 1]), /not a text file/],
  ['cut off in a quoted cell', () => Buffer.from('a,b\n1,"unfini'), /row 2.*cut off/],
  ['cut off in a row', () => Buffer.from('a,b,c\n1,2,3\n4,5'), /row 3.*cut off/],
  ['written with bare decimal commas', () => Buffer.from('word,mean\nwug,5,25\nfep,4,5\n'), /row 2.*decimal comma/],
  [
    'a cut-off workbook',
    () => fileAt('test/fixtures/ratings-samples/qualtrics.xlsx').bytes.subarray(0, 3000),
    /damaged, cut off/,
  ],
  ['protected', locked, /password/],
  ['oversized', () => Buffer.alloc(257 * 2 ** 20), /larger than 256 MB/],
  [
    'a zip bomb',
    () => zipSync({ 'xl/worksheets/sheet1.xml': new Uint8Array(2 ** 25) }, { level: 1 }),
    /too large once unpacked/,
  ],
])('a file that is %s is refused', async (_, bytes, message) => {
  await expect(readTable({ name: 'data.xlsx', bytes: bytes() })).rejects.toThrow(message);
});

test('an apostrophe is taken off only where Blafe put it on', async () => {
  const table = { columns: [{ key: 'word' }], rows: [['=1+1'], ["'@pL"]] };
  expect((await readTable({ name: 'own.csv', bytes: toSpreadsheetCsv(table) })).rows).toEqual(table.rows);
  expect((await readTable(textFile('klattese.txt', "word\n'@pL\n"))).rows).toEqual([["'@pL"]]);
});
