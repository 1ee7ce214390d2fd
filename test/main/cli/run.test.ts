import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import * as XLSX from 'xlsx';
import { encodeProject } from '../../../src/main/files/project-format';
import { blafe } from '../../support/cli';
import { scratchFolder } from '../../support/folders';
import { hostileNames } from '../../support/sample-plots';
import { hostileStudy } from '../../support/hostile-study';
import { textFaults } from '../../support/svg-text';

function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name)).sort();
  return new Map(paths.map((path) => [path.slice(folder.length + 1).replaceAll('\\', '/'), readFileSync(path)]));
}

async function savedProject(workbench) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'study.blafe'), encodeProject(workbench.project));
  return { folder, path: join(folder, 'study.blafe') };
}

test('run writes every export, the same each time, with hostile names as text', async () => {
  const workbench = await hostileStudy();
  const figure = { name: '../../figure', panels: [{ plot: 'ratings-by-gnm', labeled: hostileNames }] };
  await workbench.call('paper.setSettings', { settings: { figures: [figure], dpi: 72 } });
  await workbench.call('paper.mark', { standings: { residuals: 'exploratory' } });
  const { folder, path } = await savedProject(workbench);
  for (const [out, threads] of [
    ['first', '2'],
    ['second', '1'],
  ]) {
    const { status, stderr } = blafe(['run', path, '--out', join(folder, out), '--threads', threads]);
    expect([status, stderr]).toEqual([0, expect.stringContaining('Wrote')]);
  }
  expect(readdirSync(folder).sort()).toEqual(['first', 'second', 'study.blafe']);
  const [files, again] = ['first', 'second'].map((out) => filesIn(join(folder, out)));
  expect([...again.keys()]).toEqual([...files.keys()]);
  expect([...files.keys()].filter((name) => !files.get(name).equals(again.get(name)))).toEqual([]);

  expect([...files.keys()].filter((name) => !name.includes('/')).join(' ')).toBe(
    'README.txt analysis.R archive.zip codebook.csv figure-1.pdf figure-1.png figure-1.svg figure-s1.pdf figure-s1.png ' +
      'figure-s1.svg references.bib report.html supplement.docx supplement.tex supplement.txt tables.docx tables.tex ' +
      'tables.xlsx text.docx text.tex text.txt',
  );
  expect(Object.keys(unzipSync(files.get('archive.zip')))).toHaveLength(files.size - 1);

  const text = (name) => files.get(name).toString();
  for (const name of files.keys()) if (name.endsWith('.svg')) expect([name, ...textFaults(text(name))]).toEqual([name]);
  for (const name of ['figure-1.svg', 'report.html']) {
    expect(text(name)).toContain('&lt;b&gt;x&lt;/b&gt;');
    expect(text(name)).not.toContain('<b>x');
  }
  expect(text('tables.tex')).toContain('a\\_b\\%c');
  expect(text('analysis.R')).not.toContain('"); q("');
  const cells = Object.values(XLSX.read(files.get('tables.xlsx')).Sheets).flatMap(Object.values);
  expect(cells.find((cell) => cell.v === '=1+1')).toMatchObject({ t: 's' });
  expect(cells.filter((cell) => cell.f)).toEqual([]);

  const csvCells = [...files.keys()]
    .filter((name) => name.endsWith('.csv'))
    .flatMap((name) => Papa.parse(text(name), { delimiter: ',' }).data.flat());
  expect(csvCells).toContain("'=1+1");
  expect(csvCells.filter((cell) => /^=/.test(cell))).toEqual([]);
  const codebook = Papa.parse(text('codebook.csv'), { header: true, skipEmptyLines: true }).data;
  expect(codebook.filter(({ file, description }) => file.startsWith('data/') && !description)).toEqual([]);
});

test('a figure whose plot is gone stops the run, and nothing is written', async () => {
  const workbench = await hostileStudy();
  await workbench.call('ratings.clear');
  await workbench.call('paper.setSettings', {
    settings: { figures: [{ name: 'Fit', panels: [{ plot: 'ratings-by-gnm' }] }] },
  });
  const { folder, path } = await savedProject(workbench);
  const { status, stderr } = blafe(['run', path, '--out', join(folder, 'out')]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/“Fit” shows the plot “ratings-by-gnm”.*Remove that panel/),
  ]);
  expect(readdirSync(folder)).toEqual(['study.blafe']);
});
