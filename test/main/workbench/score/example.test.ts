import { expect, test } from 'vitest';
import { onsetClusters } from '../../../../src/main/workbench/project/examples/onset-clusters';
import { readPaper } from '../../../support/paper';
import { testWorkbench } from '../../../support/workbench';

test('the cluster example shows the contrasts of Albright’s talk', async () => {
  const { call } = testWorkbench();
  await onsetClusters.build(call);
  const { ipa, scores } = await call('score.results', { strict: true });
  const ranking = (name) => {
    const { values } = scores.find(({ description }) => description.name === name);
    const valueOf = (onset) => values[ipa.indexOf(`${onset}ʌp`)];
    return ['bl', 'bw', 'bn', 'bd', 'bz'].sort((a, b) => valueOf(b) - valueOf(a));
  };
  // A whole-word bigram learns bd from the middle of words; listeners' order needs the biases.
  expect(ranking('bigram').slice(0, 2)).toEqual(['bl', 'bd']);
  expect(ranking('Classes + biases')).toEqual(['bl', 'bw', 'bn', 'bd', 'bz']);
});

test('its scores and their methods go into the report', async () => {
  const { call } = testWorkbench();
  await onsetClusters.build(call);
  const { methods: view } = await readPaper({ call });
  expect(view).toContain('We scored 12 words on log GNM, “Log GNM (onset)”');
  expect(view).toMatch(/Log GNM is the log of .*\(Bailey & Hahn, 2001; Frisch et al\., 2004\).* cost of 0\.7/);
});
