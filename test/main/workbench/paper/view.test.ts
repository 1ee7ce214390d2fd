import { expect, test } from 'vitest';
import { presetsFor } from '../../../../src/shared/figures/presets';
import { fileAt, textFile } from '../../../support/folders';
import { readPaper } from '../../../support/paper';
import { testWorkbench } from '../../../support/workbench';

const keysOf = ({ bibtex }) => bibtex.match(/(?<=^@\w+\{)\w+/gm) ?? [];

async function viewOf(file) {
  const workbench = testWorkbench();
  await workbench.call('ratings.importFiles', { files: [file], choices: {} });
  return readPaper(workbench);
}

test('the Albright & Hayes ratings cite their source, the lexicon and the models, and give Figure 4', async () => {
  const view = await viewOf({ ...fileAt('resources/examples/albright-hayes-2003.csv'), name: 'renamed.csv' });
  expect(keysOf(view)).toEqual(
    expect.arrayContaining(['albright2003rules', 'brysbaert2009', 'bailey2001determinants']),
  );
  expect(keysOf(view)).not.toContain('bates2015lme4');
  expect(new Set(view.plots.map(({ id }) => id)).size).toBe(view.plots.length);
  expect(
    presetsFor(view.plots).map(({ figure }) => figure.panels.map(({ plot }) => plot.replace('ratings-by-', ''))),
  ).toEqual([
    ['log-gnm', 'bigram'],
    ['bigram', 'trigram', 'positional-biphone', 'natural-class'],
  ]);
});

test('ratings that were never scored cite no lexicon and no model', async () => {
  const rows = ['p1', 'p2', 'p3'].flatMap((rater, shift) =>
    [1, 2, 3, 4].map((item) => `${rater},#${item}?,${item + shift}`),
  );
  const view = await viewOf(textFile('ratings.csv', ['participant,item,rating', ...rows].join('\n')));
  expect(keysOf(view)).toEqual([]);
  expect(view.methods).not.toContain('Dictionary');
});
