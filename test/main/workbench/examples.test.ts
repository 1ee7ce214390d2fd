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
