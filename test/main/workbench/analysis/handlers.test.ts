import { expect, test } from 'vitest';
import { tasks } from '../../../../src/main/workbench/analysis/tasks';
import { stimuliOf } from '../../../../src/shared/design/stimuli';
import { column, normals } from '../../engine/experiment/by-item/studies';
import { fileAt, textFile } from '../../../support/folders';
import { readPaper } from '../../../support/paper';
import { testWorkbench } from '../../../support/workbench';

async function withRatings(file, app = testWorkbench()) {
  await app.call('ratings.importFiles', { files: [file] });
  return app;
}

/** The file serves as the ratings and as the table of items, whose columns are all kept. */
async function withItems(file) {
  const app = await withRatings(file);
  await app.call('ratings.importItems', { file });
  return app;
}

const example = () => withRatings(fileAt('resources/examples/albright-hayes-2003.csv'));

/** The example's first 30 items, each row as the function writes it. */
function table(header, rowOf) {
  const [words, ipa, ratings] = ['word', 'ipa', 'rating'].map(column);
  return textFile(
    'means.csv',
    [header, ...words.slice(0, 30).map((word, i) => rowOf([word, ipa[i], ratings[i]], i))].join('\n'),
  );
}

test('a project without ratings has no setup, and says what is missing', async () => {
  const app = testWorkbench();
  expect(await app.call('analysis.setup')).toBeNull();
  await expect(app.call('analysis.result')).rejects.toThrow(/no ratings/);
});

test('with no design it takes log_gnm and bigram, reports gnm too, and offers remedies for unattested onsets', async () => {
  const app = await example();
  expect((await app.call('analysis.numbers')).models.map(({ id }) => id)).toEqual(['log_gnm', 'bigram', 'gnm']);
  const { withOtherGnm, cautions } = await app.call('analysis.result');
  expect(withOtherGnm).toMatch(/^With GNM/);
  expect(cautions).toMatchObject([{ kind: 'hint', text: expect.stringContaining('bz') }]);
  expect(cautions[0].offers.map(({ changes }) => changes)).toEqual([
    { domain: 'onset' },
    { phonotactic: 'onset_rhyme' },
  ]);
  await app.call('analysis.choose', cautions[0].offers[0].changes);
  expect((await app.call('analysis.result')).cautions).toContainEqual(
    expect.objectContaining({ text: expect.stringMatching(/initial onset/) }),
  );
});

test('wordlikeness stands for phonotactics only without its lexical half', async () => {
  const app = await example();
  const variant = { name: 'grammar', model: 'wordlikeness', parameters: { lexical: false } };
  await app.call('score.saveVariant', { variant });
  await app.call('analysis.choose', { compared: ['wordlikeness', 'grammar'] });
  const [{ rows }] = (await app.call('analysis.view', { name: 'robustness' })).tables;
  expect(rows.filter(([change]) => change === 'Other models').map((row) => row[2])).toEqual(['grammar']);
  const cautionsWith = async (phonotactic) => {
    await app.call('analysis.choose', { phonotactic });
    return (await app.call('analysis.numbers')).cautions.join();
  };
  expect(await cautionsWith('wordlikeness')).toContain('partly lexical');
  expect(await cautionsWith('grammar')).not.toContain('partly lexical');
});

test('a row of the robustness table is the analysis that its change would give', async () => {
  const app = await example();
  await app.call('analysis.choose', { lexical: 'gnm', compared: ['log_gnm'] });
  const [{ rows }] = (await app.call('analysis.view', { name: 'robustness' })).tables;
  const r2Of = (change) => rows.find((row) => row[0] === change)[3];
  const r2After = async (method, input) => {
    await app.call(method, input);
    const { orders } = await app.call('analysis.numbers');
    return orders[0].r2Both;
  };
  expect(await r2After('analysis.choose', { lexical: 'log_gnm' })).toBeCloseTo(r2Of('Other models'), 10);
  const covariates = [{ kind: 'score', name: 'length' }];
  expect(await r2After('analysis.choose', { lexical: 'gnm', covariates })).toBeCloseTo(
    r2Of('Length as a covariate'),
    10,
  );
  await app.call('score.saveVariant', { variant: { name: 'g', model: 'gnm', parameters: { b: 1, c: 0 } } });
  await app.call('score.saveVariant', { variant: { name: 'b', model: 'bigram', parameters: { weighting: 'token' } } });
  expect(await r2After('analysis.choose', { lexical: 'g', phonotactic: 'b', covariates: [] })).toBeCloseTo(
    r2Of('Weighted by frequency'),
    10,
  );
});

test('items that cannot be read, or that lack a covariate, are named', async () => {
  const app = await withItems(
    table('word,ipa,rating,duration', ([word, ipa, rating], i) => [
      word,
      i === 2 ? 'k#!p' : ipa,
      rating,
      i === 4 ? '' : 400 + ((i * 37) % 90),
    ]),
  );
  await app.call('analysis.choose', { covariates: [{ kind: 'column', name: 'duration' }] });
  const { items, leftOut, cautions } = await app.call('analysis.numbers');
  expect(items).toBe(28);
  expect(leftOut).toEqual([
    { item: 'kip', reason: expect.any(String) },
    { item: 'slame', reason: 'It has no value for “duration”.' },
  ]);
  expect(cautions[0]).toMatch(/2 items were left out.*kip and slame/);
});

test('items with a sound that the lexicon lacks get a warning', async () => {
  const app = await withRatings(
    table('word,ipa,rating', ([word, ipa, rating], i) => [word, i < 2 ? `${ipa}x` : ipa, rating]),
  );
  const { cautions } = await app.call('analysis.numbers');
  expect(cautions[0]).toMatch(/^2 items have a sound that no word of the lexicon has \(x\)/);
});

test('an unknown score or column is refused with the choices', async () => {
  const app = await example();
  await expect(app.call('analysis.choose', { lexical: 'gmn' })).rejects.toThrow(/no score named “gmn”.*gnm/);
  await expect(app.call('analysis.choose', { factors: ['list'] })).rejects.toThrow(/no column “list”/);
});

test('the score columns of a stimuli table stand for its design', async () => {
  const app = await withItems(table('word,ipa,rating,neighbors,trigram', (row, i) => [...row, 100 + i, -i - 0.5]));
  expect(await app.call('analysis.numbers')).toMatchObject({ lexical: 'neighbors', phonotactic: 'trigram' });
});

test('a factorial design gives its scores and its conditions, and a known effect comes back', async () => {
  const app = testWorkbench();
  const levels = { low: [5, 40], high: [60, 95] };
  const factors = [
    { name: 'density', model: 'log_gnm', levels },
    { name: 'probability', model: 'bigram', levels },
  ];
  const id = await app.call('design.create', { description: { shape: { syllables: 1 }, factors, itemsPerCell: 6 } });
  await app.call('design.generate', { id });
  const noise = normals(2);
  const rows = stimuliOf(app.sections.designs.list[0]).flatMap(({ spelling, levels }) =>
    noise(8).map(
      (error, who) => `p${who},${spelling},${(4 + 2 * Number(levels[1] === 'high') + error / 4).toFixed(2)}`,
    ),
  );
  await withRatings(textFile('trials.csv', ['participant,item,rating', ...rows].join('\n')), app);

  const numbers = await app.call('analysis.numbers');
  expect(numbers).toMatchObject({
    items: 24,
    lexical: 'log_gnm',
    phonotactic: 'bigram',
    ceiling: expect.closeTo(1, 1),
  });
  const contrasts = (await app.call('analysis.view', { name: 'conditions' })).tables[2].rows;
  expect(contrasts.slice(0, 2).map((row) => row.slice(0, 2))).toEqual([
    ['density: high − low', expect.closeTo(0, 0.7)],
    ['probability: high − low', expect.closeTo(2, 0.7)],
  ]);
});

test('the paper gets the panels of Albright’s Figure 4, the item table, and methods that define both scores', async () => {
  const app = await example();
  await app.call('analysis.choose', { lexical: 'gnm' });
  const [[{ data }], { plots, methods }] = [tasks.findings(app.sections, () => {}), await readPaper(app)];
  const panels = ['bigram', 'trigram', 'positional-biphone', 'natural-class'].map((name) => `ratings-by-${name}`);
  expect(plots.map(({ id }) => id)).toEqual(expect.arrayContaining(panels));
  expect(data[0].rows).toHaveLength(92);
  expect(methods).toMatch(
    /GNM is .*Bailey & Hahn, 2001.*cost of 0\.7 and a decay of 5\.75\. Bigram log probability is/,
  );
});

test('each model is set beside its onset-only version, as switching the domain would give it', async () => {
  const app = await example();
  const bigramR = async () => (await app.call('analysis.numbers')).models.find(({ id }) => id === 'bigram').r;
  const bigramRow = async () =>
    (await app.call('analysis.view', { name: 'domains' })).tables[0].rows.find(
      ([name]) => name === 'Bigram log probability',
    );
  const [row, word] = [await bigramRow(), await bigramR()];
  await app.call('analysis.choose', { domain: 'onset' });
  expect([row[1], row[4]]).toEqual([word, await bigramR()]);
  expect(await bigramRow()).toEqual(row);
});
