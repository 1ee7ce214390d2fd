import { expect, test } from 'vitest';
import { archiveFiles } from '../../../../src/main/files/export/archive';
import { toReport } from '../../../../src/main/files/export/report';
import { renderAlone } from '../../../../src/shared/figures/figure';
import { proseRuns } from '../../../../src/shared/apa';
import { rString } from '../../../../src/shared/r-code';
import { hostileNames, names } from '../../../support/sample-plots';

const items = {
  id: 'items',
  title: '<script>',
  columns: [
    { key: '"); q("', help: 'The word.' },
    { key: 'rating', label: 'Rating', format: 'number', help: 'Its mean.' },
  ],
  rows: hostileNames.map((name, index) => [name, index]),
};
const findings = {
  figures: [],
  references: [],
  supplement: [],
  data: [items],
  tables: [{ ...items, id: '../printed' }],
  text: [{ heading: 'Results', blocks: [{ runs: proseRuns('<b>x</b> fit well, r = .77.') }] }],
  provenance: [['Lexicon', 'mine\nq()']],
  rCode: ['mean(tables[["items"]]$rating)'],
};
const files = new Map(archiveFiles(findings).map(({ name, bytes }) => [name, Buffer.from(bytes).toString()]));

test('the codebook describes every column of every file', () => {
  expect([...files.keys()]).toEqual([
    'README.txt',
    'codebook.csv',
    'analysis.R',
    'references.bib',
    'data/items.csv',
    'tables/printed.csv',
  ]);
  expect(files.get('codebook.csv').split('\n').slice(1, 3)).toEqual([
    'data/items.csv,"""); q(""","""); q(""",text,The word.',
    'data/items.csv,rating,Rating,number,Its mean.',
  ]);
});

test('in the R script, the user’s text is only ever a string or a comment', () => {
  const script = files.get('analysis.R');
  expect(script).toContain('# Lexicon: mine q()\n');
  expect(script).toContain('columns = c("\\"); q(\\"", "rating"),\n  numeric = c(2)');
  expect(script.endsWith('mean(tables[["items"]]$rating)\n')).toBe(true);
  expect(rString('ʃ\\\n')).toBe('"\\U{283}\\\\\\U{a}"');
});

test('the report escapes all text and refers to nothing outside itself', async () => {
  const html = await toReport(findings, [{ ...renderAlone(names), number: '1' }]);
  expect(html).toContain('<p>&lt;b&gt;x&lt;/b&gt; fit well, <i>r</i> = .77.</p>');
  expect(html).not.toMatch(/<script|<b>x|<link| src=|href="[^#]|url\((?!data:|#)/);
});
