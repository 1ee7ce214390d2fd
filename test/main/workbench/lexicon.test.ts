import { expect, test } from 'vitest';
import { chartTable } from '../../../src/renderer/lexicon/chart-table';
import { textFile } from '../../support/folders';
import { testWorkbench } from '../../support/workbench';

const lexicon = textFile('field.csv', 'ipa,count\nkata,5\nKaki,3\ntat,1\n');
const definitions = [{ symbol: 'K', like: 'k' }];

test('a preview names what the chart lacks and changes nothing', async () => {
  const bench = testWorkbench();
  const { source, result } = await bench.call('lexicon.preview', { lexicon });
  expect(source.columns).toEqual({ transcription: 0, spelling: null, frequency: 1 });
  expect(result.missing).toEqual([{ symbol: 'K', written: 'K', places: 'row 3', nearest: 'k' }]);
  expect(result.sample.rows[0]).toEqual([2, 'kata', 5, 'k a t a']);
  await expect(bench.call('lexicon.load', { lexicon })).rejects.toThrow('“K” (row 3');
  expect(bench.project.language.lexicon).toBeNull();
});

test('words with unknown symbols are left out only on request, with a note', async () => {
  const { notes } = await testWorkbench().call('lexicon.load', { lexicon, leaveOutUnreadable: true });
  expect(notes).toContain('Left out 1 word with symbols that the chart lacks: “Kaki” (row 3).');
});

test('a segment is defined on the spot, and then told apart in the chart', async () => {
  const bench = testWorkbench();
  await bench.call('lexicon.load', { lexicon, definitions });
  const summary = await bench.call('lexicon.summary');
  expect(summary.indistinguishable).toEqual([['k', 'K']]);
  expect(summary.inventory.rows[0]).toEqual(['t', 'stop', 2, 2 / 3, 1, 1, '[kata]']);
  await bench.call('lexicon.setFeature', { symbol: 'K', feature: 'fortis', value: 1 });
  expect((await bench.call('lexicon.summary')).indistinguishable).toEqual([]);
  await bench.call('lexicon.reset', { part: 'edits' });
  expect((await bench.call('lexicon.summary')).indistinguishable).toEqual([['k', 'K']]);
});

test('a change that would leave no lexicon is refused', async () => {
  const bench = testWorkbench();
  await bench.call('lexicon.load', { lexicon, definitions });
  await bench.call('lexicon.filter', { monosyllables: true });
  await expect(bench.call('lexicon.filter', { monosyllables: true, minFrequency: 2 })).rejects.toThrow('leave none');
  expect((await bench.call('lexicon.search', { pattern: '# t' })).table.rows).toEqual([['tat', 1]]);
});

test.each(['csv', 'xlsx'])('a chart exported as %s imports as it was', async (format) => {
  const bench = testWorkbench();
  const before = await bench.call('lexicon.chart');
  const features = await bench.call('paper.exportTables', { tables: [chartTable(before)], format });
  await bench.call('lexicon.load', { features });
  expect(await bench.call('lexicon.chart')).toEqual(before);
});

test('a corrected list keeps what was set up for the first, and says so', async () => {
  const bench = testWorkbench();
  await bench.call('lexicon.load', { lexicon, definitions, sequences: [['ts', 'one']] });
  await bench.call('lexicon.setFeature', { symbol: 'K', feature: 'voice', value: 1 });
  await bench.call('lexicon.filter', { minFrequency: 2 });
  const { lexicon: first, ...settings } = bench.project.language;
  const corrected = textFile('field 2.csv', 'ipa,count\nkata,5\nKaki,3\ntit,1\n');
  const { notes } = await bench.call('lexicon.load', { lexicon: corrected });
  expect(bench.project.language).toMatchObject(settings);
  expect(notes.join()).toContain('This keeps 1 defined segment, 1 edit to the chart');

  const other = textFile('other.csv', 'ipa\nʃumu\n');
  expect((await bench.call('lexicon.load', { lexicon: other, startAfresh: true })).notes.join()).toContain(
    'This takes away 1 defined segment',
  );
  expect(bench.project.language.definitions).toEqual([]);
});

test.each([{}, { features: textFile('chart', ',syllabic\nt,-\nk,-\nK,-\na,+\ni,+\n') }])(
  'an added feature is minus for every segment that is not given a plus',
  async (files) => {
    const bench = testWorkbench();
    await bench.call('lexicon.load', { lexicon, definitions, ...files });
    await bench.call('lexicon.addFeature', { feature: 'loan' });
    await bench.call('lexicon.setFeature', { symbol: 'K', feature: 'loan', value: 1 });
    const { features, rows } = await bench.call('lexicon.chart');
    const others = rows.filter(({ symbol }) => symbol !== 'K');
    expect(others.map(({ values }) => values[features.indexOf('loan')])).toEqual([-1, -1, -1, -1]);
    expect((await bench.call('lexicon.search', { pattern: '# [-loan] [-loan]' })).matches).toBe(2);
  },
);

test('an export has every match in the chosen order, though the screen lists fewer', async () => {
  const bench = testWorkbench();
  const { matches, table } = await bench.call('lexicon.search', { pattern: '# C C' });
  const sort = { key: 'frequency', direction: 1 };
  const { bytes } = await bench.call('lexicon.exportMatches', { pattern: '# C C', format: 'csv', sort });
  const [, ...rows] = new TextDecoder().decode(bytes).trim().split('\n');
  const frequencies = rows.map((row) => Number(row.split(',').at(-1)));
  expect(matches).toBeGreaterThan(table.rows.length);
  expect(frequencies).toHaveLength(matches);
  expect(frequencies).toEqual(frequencies.toSorted((a, b) => a - b));
  expect(frequencies[0]).toBeLessThan(table.rows.at(-1)[2]);
});
