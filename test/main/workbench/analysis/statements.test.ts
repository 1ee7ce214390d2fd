import { expect, test } from 'vitest';
import { decodeProject, encodeProject } from '../../../../src/main/files/project-format';
import { withSections } from '../../../../src/shared/project';
import { modelsSection } from '../../../../src/shared/project/models';
import { harmonyLexicon } from '../../../support/harmony-language';
import { column, normals } from '../../engine/experiment/by-item/studies';
import { fileAt, textFile } from '../../../support/folders';
import { simulatedTrials } from '../../../support/simulated-trials';
import { readPaper } from '../../../support/paper';
import { testWorkbench } from '../../../support/workbench';

async function withRatings(file) {
  const app = testWorkbench();
  await app.call('ratings.importFiles', { files: [file] });
  return app;
}

const csv = (header, rows) => textFile('ratings.csv', [header, ...rows].join('\n'));
const [words, ipa, lengths] = ['word', 'ipa', 'length'].map(column);
const example = () => withRatings(fileAt('resources/examples/albright-hayes-2003.csv'));
const byLength = [{ kind: 'score', name: 'length' }];

test('ratings that are length plus noise are put down to length, by item and by trial', async () => {
  const noise = normals(3);
  const rows = words.flatMap((word, i) =>
    noise(4).map((error, who) => [`p${who}`, word, ipa[i], (80 - 8 * lengths[i] + 9 * error).toFixed(1)]),
  );
  const app = await withRatings(csv('participant,word,ipa,rating', rows));
  const { headline, verdict, orders } = await app.call('analysis.numbers');
  expect(Math.min(...orders.map(({ p }) => p))).toBeLessThan(0.001);
  expect([headline, verdict]).toEqual([expect.stringMatching(/^Length explains the ratings/), 'length']);
  expect((await app.call('regression.setup')).model.formula).toContain('+ scale(length) +');

  await app.call('analysis.choose', { compared: [] });
  const [{ rows: checks }] = (await app.call('analysis.view', { name: 'robustness' })).tables;
  expect([checks[0].at(-1), checks[1][0]]).toEqual(['Neither is clear', 'Length left free']);

  const [{ offers }] = (await app.call('analysis.result')).cautions;
  expect(offers[0].changes).toEqual({ covariates: byLength });
  await app.call('analysis.choose', offers[0].changes);
  expect((await app.call('analysis.numbers')).verdict).toBe('neither');
});

test('an effect that survives length keeps its headline', async () => {
  expect((await (await example()).call('analysis.result')).headline).toMatch(/^Ratings follow both/);
});

test('a retrained score keeps its name where a check changes the conclusion', async () => {
  const app = await example();
  await app.call('analysis.choose', { lexical: 'log_gnm', phonotactic: 'trigram', compared: [] });
  const { text, tables } = await app.call('analysis.view', { name: 'robustness' });
  expect(text).toContain(
    'With the lexicon limited to monosyllables, only trigram log probability added significantly to the other score.',
  );
  expect(tables[0].rows.find(([change]) => change === 'Monosyllables only').slice(1, 3)).toEqual([
    'Log GNM',
    'Trigram log probability',
  ]);
});

test('a partial correlation goes by its name, after the plain one of the table', async () => {
  const app = await example();
  const variant = { name: 'twin', model: 'bigram', parameters: { smoothing: 50 } };
  await app.call('score.saveVariant', { variant });
  await app.call('analysis.choose', { lexical: 'twin', covariates: byLength });
  const [{ note }] = (await app.call('analysis.view', { name: 'orders' })).tables;
  const [plain] = /correlate at r = [\d.]+\d/.exec(note);
  expect((await app.call('analysis.numbers')).cautions.join()).toContain(`${plain} (partial r = `);
});

test('items that differ only in stress get a warning, until a score sees it', async () => {
  const rows = ['pi', 'ti', 'ki', 'bi', 'di', 'mi'].flatMap((start, i) => [
    [`first${i}`, `ˈ${start}lu`, 5 + i / 5],
    [`last${i}`, `${start}ˈlu`, 2 + i / 7],
  ]);
  const app = await withRatings(csv('word,ipa,rating', rows));
  const warning = async () => (await app.call('analysis.result')).cautions.find(({ text }) => text.includes('stress'));
  const { text, offers } = await warning();
  expect(text).toMatch(/^12 items differ from another only in stress.*Both scores are blind/);
  await app.call('analysis.choose', offers[1].changes);
  expect((await warning()).text).toMatch(/Log GNM is blind/);
  await app.call('analysis.choose', offers[0].changes);
  await app.call('analysis.choose', offers[0].changes);
  expect(await warning()).toBeUndefined();
  expect(app.project.models.variants.map(({ name }) => name)).toEqual(['log_gnm_stress', 'bigram_stress']);
});

test('items that differ in harmony are offered the vowel tier', async () => {
  const rows = ['tanta', 'tente', 'kilme', 'sorko', 'tante', 'kilmo', 'serko', 'pulsi'].map((ipa, i) => [
    ipa,
    7 - i / 2,
  ]);
  const app = await withRatings(csv('ipa,rating', rows));
  await app.call('lexicon.load', { lexicon: harmonyLexicon(600) });
  const hint = async () => (await app.call('analysis.result')).cautions.find(({ text }) => text.includes('tier=V'));
  const { text, offers } = await hint();
  expect(text).toMatch(/agree in .*\[back\].* 4 of the 8 items do not/);
  await app.call('analysis.choose', offers[0].changes);
  expect([await hint(), (await app.call('analysis.numbers')).phonotactic]).toEqual([undefined, 'bigram_vowels']);
});

test('a project of version 1 keeps the GNM, also once it is saved again', async () => {
  const { defaultLexical, ...analysis } = (await example()).sections.analysis;
  const { responses: ratings, ...others } = (await example()).sections;
  const content = { ...others, ratings, format: 'blafe', formatVersion: 1, savedBy: '0.1.0', analysis };
  const app = testWorkbench();
  const upgraded = decodeProject(textFile('old.blafe', JSON.stringify(content)));
  await app.store.replace(decodeProject(textFile('new.blafe', encodeProject(upgraded))), 'Old');
  expect([defaultLexical, (await app.call('analysis.numbers')).lexical]).toEqual(['log_gnm', 'gnm']);
});

test('advice on too few items names what took them away', async () => {
  const app = await withRatings(simulatedTrials());
  const advice = async () => (await app.call('analysis.result')).sentences.at(-1);
  await app.call('analysis.choose', { subset: { column: 'Onset in lexicon', value: 'unattested' } });
  expect(await advice()).toMatch(/^The subset .* leaves out \d+ items\. Choose another, or analyze all items\.$/);
  await app.call('analysis.choose', { subset: null });
  const { settings } = app.sections.responses;
  const exclusions = { ...settings.exclusions, tooFast: { column: 'rt', below: 1e6 } };
  await app.store.replace(
    withSections(app.project, { responses: { ...app.sections.responses, settings: { ...settings, exclusions } } }),
    'None',
  );
  expect(await advice()).toBe('The exclusions remove every rating. Loosen them under Ratings.');
  await expect(app.call('regression.fit')).rejects.toThrow(/No ratings are left.*Loosen them/);

  const same = await withRatings(
    csv(
      'word,ipa,rating',
      words.map((word, i) => [word, ipa[i], 4.5]),
    ),
  );
  expect((await same.call('analysis.result')).sentences.at(-1)).toMatch(/right column/);

  const few = await withRatings(
    csv(
      'word,ipa,rating',
      words.slice(0, 8).map((word, i) => [word, ipa[i], 1.5 + i / 2]),
    ),
  );
  expect((await few.call('analysis.result')).sentences.at(-1)).toBe('Test more items.');
});

test('the Methods say that an ordinal model used the raw ratings', async () => {
  const app = await withRatings(simulatedTrials());
  const { responses } = app.sections;
  await app.store.replace(
    withSections(app.project, { responses: { ...responses, settings: { ...responses.settings, transform: 'z' } } }),
    'z',
  );
  await app.call('analysis.choose', { compared: [] });
  await app.call('regression.fit', { model: { formula: 'rating ~ bigram + (1 | item)', family: 'ordinal' } });
  expect((await readPaper(app)).methods).toMatch(
    /For the item means, ratings were converted to z-scores.*cumulative-logit.*was the raw ratings, not the z-scores/s,
  );
});

test('“Use the fit” takes in every covariate, and needs no fit in memory', async () => {
  const app = await withRatings(simulatedTrials());
  const formula = 'rating ~ scale(log_gnm) + trigram + scale(length) + rt + (1 | participant) + (1 | item)';
  const fitted = { model: { formula, family: 'gaussian', compared: null }, data: 'of an earlier run' };
  await app.store.replace(
    withSections(app.project, { regression: { ...app.sections.regression, fitted } }),
    'Reopened',
  );
  const { fromFit } = await app.call('regression.power');
  expect(fromFit.map(({ predictor }) => predictor)).toEqual(['scale(log_gnm)', 'trigram', 'scale(length)']);
  // In R: sqrt(summary(lm(log_gnm ~ trigram + length + rt))$r.squared), and sd(trigram) * fixef(lmer(formula))
  expect(fromFit[0].plan).toMatchObject({ correlation: 0.923, controls: 3, predictor: 'score' });
  expect(fromFit[1].plan.effect).toBe(0.592);
});

test('a constraint on a feature that the chart lacks is named, and the other scores come', async () => {
  const app = await example();
  const { models, scoring } = app.project;
  const constraints = [{ name: 'No clicks', pattern: '[+clicky]', inGrammar: true }];
  const sums = [{ name: 'both', terms: ['bigram', 'No clicks'].map((score) => ({ score, weight: 1 })) }];
  const names = ['bigram', 'No clicks', 'both', 'maxent'];
  await app.store.replace(
    {
      ...app.project,
      models: modelsSection.parse({ ...models, constraints, sums }),
      scoring: { ...scoring, text: 'blɪk', names },
    },
    'Another language',
  );
  const { scores, skipped } = await app.call('score.results');
  expect(scores.map(({ description }) => description.name)).toEqual(['bigram']);
  expect(skipped).toEqual(names.slice(1).map((name) => expect.stringMatching(`^“${name}” cannot.*clicky`)));
  expect((await app.call('score.explain', { transcription: 'blɪk' })).scores).toHaveLength(1);
  expect((await app.call('analysis.numbers')).cautions.join()).toContain('“No clicks” cannot be scored');
  expect((await app.call('analysis.view', { name: 'biases' })).tables.length).toBeGreaterThan(0);
});
