import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { afterEach, describe, expect, test, vi } from 'vitest';
import * as XLSX from 'xlsx';
import { toCsv } from '../../../../src/main/files/export/csv';
import { latexText } from '../../../../src/main/files/export/latex/text';
import { distinctSlugs } from '../../../../src/main/files/export/names';
import { printed } from '../../../../src/main/files/export/printing';
import { recordingScript } from '../../../../src/main/engine/stimuli/recordings';
import { exportTables } from '../../../../src/main/files/export/tables';
import { guardFormula, unguardFormula } from '../../../../src/shared/formula-guard';
import { hostileNames, markedIpa } from '../../../support/sample-plots';

const items = [...hostileNames, ...markedIpa, 'nan', '007', '-3', '-ing', '+', 'a,b', 'constructor', '_x0041_'];
const words = {
  id: '../words',
  title: 'Words & <their> scores',
  columns: [{ key: 'item' }, { key: 'score', label: 'Score', format: 'number' }],
  rows: items.map((item, index) => [item, -index / 3 || null]),
};
const fits = {
  id: 'fits',
  title: 'Fits',
  columns: [
    { key: 'model', label: 'Model' },
    { key: 'r', label: 'r', format: 'r' },
    { key: 'p', label: 'p', format: 'p' },
  ],
  rows: [
    ['GNM', 0.71666, 0.00002],
    ['Bigram', -0.25, 0.0456],
  ],
  note: 'N = 92.',
};
const provenance = [['Seed', '7\n\\input{x}']];
const textOf = async (tables, format) => Buffer.from((await exportTables(tables, format, provenance)).bytes).toString();
const anyText = fc.string({ unit: fc.constantFrom(...`=+-@'",\n\t 1aʃ`) });

afterEach(() => vi.useRealTimers());

describe('CSV', () => {
  test('for programs, any text comes back as it was', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(anyText, anyText)), (rows) => {
        const csv = toCsv({ ...words, rows });
        expect(Papa.parse(csv.slice(0, -1), { delimiter: ',', newline: '\n' }).data).toEqual([
          ['item', 'score'],
          ...rows,
        ]);
      }),
    );
    expect(
      toCsv({
        ...words,
        rows: [
          ['007', -0.1],
          ['=1+1', NaN],
        ],
      }),
    ).toBe('item,score\n007,-0.1\n=1+1,\n');
  });

  test('for spreadsheets, only what would run is guarded', async () => {
    const cells = Papa.parse((await textOf([words], 'csv')).trimEnd()).data.map(([item]) => item);
    expect(cells.slice(1)).toEqual(items.map((item) => (['=1+1', '-ing'].includes(item) ? `'${item}` : item)));
  });

  test('the guard can always be undone', () => {
    fc.assert(fc.property(anyText, (text) => unguardFormula(guardFormula(text)) === text));
  });

  test('several tables come in a zip, under safe names', async () => {
    const { name, bytes } = await exportTables([words, fits], 'csv', provenance);
    expect([name, ...Object.keys(unzipSync(bytes))]).toEqual(['tables.zip', 'words.csv', 'fits.csv']);
  });
});

describe('xlsx', () => {
  const read = async (...args) => XLSX.read((await exportTables(...args)).bytes).Sheets;

  test('text stays text, and numbers keep every digit', async () => {
    const sheets = await read([words], 'xlsx', provenance);
    expect(XLSX.utils.sheet_to_json(sheets.words, { header: 1, defval: null })).toEqual([
      ['item', 'score'],
      ...words.rows,
    ]);
    expect(Object.values(sheets.words).filter((cell) => cell.f)).toEqual([]);
    expect(sheets.provenance.A1.v).toBe('Seed');
  });

  test('a table for a paper shows its numbers in APA style', async () => {
    const sheets = await read([fits], 'xlsx', provenance, 'paper');
    expect(XLSX.utils.sheet_to_json(sheets.fits, { header: 1, raw: false })).toEqual([
      ['Fits'],
      ['Model', 'r', 'p'],
      ['GNM', '.72', '< .001'],
      ['Bigram', '−.25', '.046'],
      ['Note. N = 92.'],
    ]);
    expect(sheets.fits.B3.v).toBe(0.71666);
  });
});

describe('LaTeX', () => {
  test.each([
    ['a_b%c', 'a\\_b\\%c'],
    ['<b>x</b>', '\\textless{}b\\textgreater{}x\\textless{}/b\\textgreater{}'],
    ['\\end{x}', '\\textbackslash{}end\\{x\\}'],
    ['[+voice]--', '{[}+voice{]}-{}-'],
    ['t͡ʃɹ̩', '\\marked{t͡ʃ}{\\texttoptiebar{tʃ}}\\marked{ɹ̩}{\\textsyllabic{ɹ}}'],
  ])('writes %s as text', (text, code) => expect(latexText(text)).toBe(code));

  test('is a booktabs document that declares its IPA', async () => {
    const tex = await textOf([words, fits], 'tex');
    expect(tex).toMatch(/^% Seed: 7 \\input\{x\}\n\\documentclass/);
    expect(tex).toContain('\\toprule\nModel & \\textit{r} & \\textit{p} \\\\\n\\midrule');
    expect(tex).toContain('GNM & .72 & \\textless{} .001 \\\\');
    expect(tex).toContain('\\DeclareUnicodeCharacter{0283}{\\textesh}');
    expect(await textOf([fits], 'tex')).not.toContain('tipa');
  });
});

test('docx holds the cells as text, and the provenance', async () => {
  const parts = unzipSync((await exportTables([words, fits], 'docx', provenance)).bytes);
  const texts = [...strFromU8(parts['word/document.xml']).matchAll(/<w:t [^>]*>([^<]*)</g)].map(([, text]) => text);
  expect(texts).toEqual(
    expect.arrayContaining(['Table 2', '&lt;b&gt;x&lt;/b&gt;', 't͡ʃa', '.72', '&lt; .001', 'Note.']),
  );
  expect(strFromU8(parts['docProps/core.xml'])).toContain('Seed: 7');
});

test('a recording script in docx is headed by its title, and has no table number', async () => {
  const parts = unzipSync((await exportTables([recordingScript([], '')], 'docx', provenance)).bytes);
  const document = Buffer.from(parts['word/document.xml']).toString();
  expect(document.match(/Recording script|Table \d/g)).toEqual(['Recording script']);
});

test.each(['xlsx', 'docx', 'csv'])('%s does not depend on the clock', async (format) => {
  const now = await exportTables([words, fits], format, provenance);
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2040, 5, 5) });
  expect(Buffer.compare((await exportTables([words, fits], format, provenance)).bytes, now.bytes)).toBe(0);
});

test('a wide table continues in parts that fit the page and repeat the first column', () => {
  const columns = Array.from({ length: 25 }, (_, index) => ({ key: `column${index}`, format: 'number' }));
  const { parts, landscape } = printed({ ...fits, columns, rows: [columns.map(() => -1234.5)] });
  expect([parts.length, landscape, printed(fits).landscape]).toEqual([3, true, false]);
  expect(parts.flatMap((part) => part.columns.slice(1))).toEqual(columns.slice(1));
  for (const part of parts) {
    expect(part.columns[0]).toBe(columns[0]);
    expect(part.shares.reduce((total, share) => total + share)).toBeLessThanOrEqual(1);
  }
});

test('a table too long to print is refused, with the remedy', async () => {
  const long = { ...words, rows: Array(5001).fill(['a', 1]) };
  await expect(exportTables([long], 'docx', [])).rejects.toThrow(/5,001 rows.*xlsx or CSV/);
});

test('names are safe and distinct', () => {
  expect(distinctSlugs(['../x', 'X', 'C:\\a/b', 'NUL', '..'])).toEqual([
    'x',
    'x-2',
    'c-a-b',
    'nul-untitled',
    'untitled',
  ]);
});
