import { mean } from 'd3-array';
import { expect, test } from 'vitest';
import { readPaper } from '../../support/paper';
import { testWorkbench } from '../../support/workbench';

async function opened(id) {
  const workbench = testWorkbench();
  await workbench.call('project.openExample', { id });
  return workbench;
}

test.each(['turkish-harmony', 'lexical-decision', 'own-score'])('%s is called simulated', async (id) => {
  const { call, store } = await opened(id);
  expect(store.status.name).toContain('(simulated)');
  const { methods, results, problems } = await readPaper({ call });
  expect(problems).toEqual([]);
  expect(methods).toMatch(/simulated responses.* \(seed \d\)/);
  expect(results).toContain('simulated responses');
  const { bytes } = await call('paper.exportText', { format: 'txt' });
  expect(Buffer.from(bytes).toString()).toContain('simulated responses');
});

test('the Turkish ratings have the effects that the Methods state, and the notice goes with them', async () => {
  const { call } = await opened('turkish-harmony');
  const { rows } = await call('ratings.table', { columns: ['group', 'vowels'] });
  const cell = (...levels) =>
    mean(rows, (row) => (row.slice(3).join() === levels.join() ? Number(row[2]) : null)) ?? NaN;
  const effect = (group) => cell(group, 'harmonic') - cell(group, 'disharmonic');
  expect(effect('native') - effect('learner')).toBeCloseTo(1.6 - 0.5, 0);
  await call('ratings.clear');
  expect(JSON.stringify(await readPaper({ call }))).not.toContain('simulated');
});

test('the paper gives the reliability of the nonwords that it analyzes, beside that of all items', async () => {
  const { results } = await readPaper(await opened('lexical-decision'));
  const [all, analyzed] = [...results.matchAll(/reliability (?:of|was) (\.\d+)/g)].map(([, value]) => Number(value));
  expect(all).toBeGreaterThan(0.8);
  // From 2,000 split halves of the nonwords' log times in R.
  expect(analyzed).toBeCloseTo(0.47, 1);
});

test('the Methods define a model once, and name the terms of a sum in words', async () => {
  const { methods } = await readPaper(await opened('onset-clusters'));
  expect(methods.match(/Generalized Neighborhood Model/g)).toHaveLength(1);
  expect(methods).toContain('“Bigram (onset)” is the same score, computed on word-initial onsets alone.');
  expect(methods).toContain('is natural-class log probability − 2 × the count of sonority violations − 3 × OCP');
  expect(methods).not.toContain('_');
});
