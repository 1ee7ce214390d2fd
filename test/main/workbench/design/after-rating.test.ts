import { expect, test } from 'vitest';
import { scatterId } from '../../../../src/shared/api/analysis';
import { figuresSection } from '../../../../src/shared/project/figures';
import { inventWords } from '../../../e2e/studies/field-language';
import { textFile } from '../../../support/folders';
import { generated } from '../../../support/generated';

import { readPaper } from '../../../support/paper';
import { testWorkbench } from '../../../support/workbench';

const variant = { name: 'smooth', model: 'bigram', parameters: { smoothing: 2 } };

async function ratedDesign() {
  const workbench = testWorkbench();
  await workbench.call('lexicon.load', { lexicon: textFile('words.txt', inventWords(150).join('\n')) });
  await workbench.call('score.saveVariant', { variant });
  const targets = [{ model: 'smooth', min: 10, max: 90, unit: 'percentile' }];
  const items = await generated(workbench, { shape: { syllables: 2 }, count: 12, targets });
  const rows = [0, 1, 2].flatMap((who) => items.map(({ id }, row) => `p${who},${id},${1 + ((row * 3 + who) % 7)}`));
  const files = [textFile('ratings.csv', ['participant,item,rating', ...rows].join('\n'))];
  await workbench.call('ratings.importFiles', { files });
  return { workbench, items, id: items.id };
}

test('a set that has lost rated items says so, in the methods too', async () => {
  const { workbench, items, id } = await ratedDesign();
  expect(await workbench.call('design.rated', { id })).toEqual({ rated: 12, lost: 0 });
  await workbench.call('design.swap', { id, item: items[0].id });
  expect(await workbench.call('design.rated', { id })).toEqual({ rated: 12, lost: 1 });
  expect((await readPaper(workbench)).methods).toContain('lacks 1 rated item.');
});

test('a new design does not inherit the rated items of a removed one', async () => {
  const { workbench, items, id } = await ratedDesign();
  await workbench.call('design.remove', { id });
  const next = await workbench.call('design.create', { description: {} });
  expect(await workbench.call('design.rated', { id: next })).toEqual({ rated: 0, lost: 0 });
  expect(workbench.sections.responses.items.transcription).toEqual(items.map(({ ipa }) => ipa));
});

test('a rename edits only the models, and everything shows the new name', async () => {
  const { workbench, id } = await ratedDesign();
  const { call, store } = workbench;
  await call('analysis.choose', { phonotactic: 'smooth', compared: ['smooth'] });
  await call('regression.fit', { model: { formula: 'rating ~ scale(smooth) + log_gnm', family: 'gaussian' } });
  const figures = figuresSection.parse({ figures: [{ panels: [{ plot: scatterId('smooth') }] }] });
  store.edit('Arrange', { figures });

  const before = store.project;
  await call('score.saveVariant', { variant: { ...variant, name: 'add two' }, replaces: 'smooth' });
  expect(Object.keys(before).filter((section) => before[section] !== store.project[section])).toEqual(['models']);
  expect(await call('design.freshness', { id })).toMatchObject({ state: 'current' });
  expect(await call('design.settings', { id })).toMatchObject({ change: 'none' });
  expect((await call('regression.setup')).model.formula).toBe('rating ~ scale(`add two`) + log_gnm');
  expect((await call('regression.result')).outOfDate).toBeUndefined();
  const paper = { ...(await readPaper({ call }, true)), figures: [] };
  expect(paper.plots.find((plot) => plot.id === scatterId('smooth')).x.label).toBe('add two');

  const file = await call('design.saveFile', { id });
  const shown = [
    { ...paper, plots: paper.plots.map((plot) => ({ ...plot, id: '' })) },
    (await call('design.review', { id })).table,
    await call('stimuli.view', { designId: id }),
    await call('analysis.numbers'),
    await call('score.provenance'),
    Buffer.from(file.bytes).toString(),
  ].map((part) => JSON.stringify(part));
  for (const text of shown) {
    expect(text).toContain('add two');
    expect(text.match(/.{0,60}\bsmooth\b.{0,60}/g)).toBeNull();
  }

  // The old name is free again, and a new score that takes it inherits nothing.
  expect(await call('score.saveVariant', { variant: { ...variant, parameters: {} } })).toBe('smooth_2');
  expect((await call('analysis.numbers')).phonotactic).toBe('add two');
  expect((await call('regression.setup')).model.formula).toContain('`add two`');
  const copy = await call('design.openFile', { file });
  expect((await call('design.settings', { id: copy })).description.targets[0].model).toBe('smooth');
});
