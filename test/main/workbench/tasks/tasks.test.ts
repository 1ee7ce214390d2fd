import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { using } from '../../../../src/main/engine/experiment/by-trial/setup';
import { itemMeans } from '../../../../src/main/engine/experiment/responses/item-means';
import { comparedSets, sidesOfA } from '../../../../src/main/engine/experiment/responses/pairs';
import { bradleyTerry, PRIOR_SD } from '../../../../src/main/engine/stats/bradley-terry';
import { simulateStudy } from '../../../../src/main/engine/stats/power/simulate';
import { seededRandom } from '../../../../src/main/engine/random';
import { studySchema } from '../../../../src/shared/power';
import { familyOf } from '../../../../src/shared/regression';
import { fromRoot } from '../../../support/folders';
import { storedResponses } from '../../../support/tasks';
import { readPaper } from '../../../support/paper';
import { testWorkbench } from '../../../support/workbench';

const read = (name) => readFileSync(fromRoot(`test/fixtures/tasks/${name}`), 'utf8');
const expected = JSON.parse(read('expected.json'));
const closeTo = (values, digits) => values.map((value) => expect.closeTo(value, digits));

async function studyOf(task, { text = read(`${task}s.csv`), ...settings } = {}) {
  const app = testWorkbench();
  const responses = storedResponses(task, text, read('items.csv'));
  app.store.edit('Import', { responses: { ...responses, settings: { ...responses.settings, ...settings } } });
  await app.call('analysis.choose', { compared: [] });
  return app;
}

const valuesOf = (app) => itemMeans(app.sections.responses).map(({ mean }) => mean);

/** Each coefficient and its standard error. */
async function fitted(app, formula, family) {
  await app.call('regression.fit', { model: { formula, family } });
  const { report } = await app.call('regression.result');
  return report.fit.estimates.coefficients.flatMap(({ estimate, se }) => [estimate, se]);
}

/** All that a reader of the paper sees. */
async function wordsOfPaper(app) {
  const { problems, methods, results, tables, plots } = await readPaper(app, true);
  expect(problems).toEqual([]);
  const headings = tables.flatMap(({ title, note, columns }) => [title, note, ...columns.map(({ label }) => label)]);
  return [methods, results, ...headings, ...plots.flatMap(({ title, x, y }) => [title, x.label, y.label])].join(' ');
}

describe('forced choice', () => {
  test('the strengths are those of a ridge regression in R, and the model by trial is glmer’s', async () => {
    const app = await studyOf('choice');
    expect(valuesOf(app)).toEqual(closeTo(expected.strengths, 5));
    expect(await app.call('analysis.numbers')).toMatchObject({ items: 16, measure: 'strength' });
    const words = '(0 + side_a | word_a) + (0 + side_a | word_b)';
    expect((await app.call('regression.setup')).model.formula).toContain(words);
    const found = await fitted(app, `chose_left ~ size + (1 | participant) + ${words}`, 'binomial');
    expect(found).toEqual(closeTo(expected.choices, 2));
    const paper = await wordsOfPaper(app);
    expect(paper).toContain('20 participants made 200 choices between pairs drawn from 16 items');
    expect(paper).toContain(`the left gave a word an advantage of ${expected.side.toFixed(2)}`);
    expect(paper).not.toMatch(/\brat(ing|ed|er)/i);
  });

  test('a file that lists the chosen word first has no term for side, and still has a model by trial', async () => {
    const text = read('choices.csv').replace(/^(p\d+),(\w+),(\w+),\3$/gm, '$1,$3,$2,$3');
    const app = await studyOf('choice', { text });
    const [, , slope] = await fitted(app, 'chose_left ~ size', 'binomial');
    expect(slope).toBeCloseTo(expected.choices[2], 1);
    expect(await wordsOfPaper(app)).toContain('no term for side');
  });

  test('excluding a word takes its choices from both sides', async () => {
    const app = await studyOf('choice', { exclusions: { byHand: [{ kind: 'item', name: 'gleem', reason: 'real' }] } });
    expect(await app.call('ratings.screening')).toMatchObject({ given: 200, kept: 180 });
    expect(valuesOf(app)).toHaveLength(15);
  });

  test('fixed pairs are sets of their own, and keep their A when they change sides', () => {
    const pairs = { row: [0, 1, 2], item: Uint32Array.of(0, 1, 2), other: Uint32Array.of(1, 0, 3), itemCount: 4 };
    expect([comparedSets(pairs), sidesOfA(pairs)]).toEqual([2, [1, -1, 1]]);
  });

  test('each word’s wins exceed those expected of it by the pull of the prior', () => {
    const trial = fc.tuple(fc.nat(5), fc.integer({ min: 1, max: 5 }), fc.nat(1));
    const holds = (trials) => {
      const [left, right] = [trials.map(([a]) => a), trials.map(([a, step]) => (a + step) % 6)];
      const leftWon = trials.map(([, , won]) => won);
      const { strengths, side } = bradleyTerry({ left, right, leftWon, count: 6, withSide: true });
      const surplus = new Array(6).fill(0);
      leftWon.forEach((won, at) => {
        const miss = won - 1 / (1 + Math.exp(strengths[right[at]] - strengths[left[at]] - side));
        surplus[left[at]] += miss;
        surplus[right[at]] -= miss;
      });
      expect([...strengths].map((strength) => strength / PRIOR_SD ** 2)).toEqual(closeTo(surplus, 5));
    };
    fc.assert(fc.property(fc.array(trial, { maxLength: 60, size: 'max' }), holds), { seed: 1, numRuns: 40 });
  });

  test('in a simulated study, the better word wins as often as the effect says, on either side', () => {
    const study = studySchema.parse({
      family: 'binomial',
      isPaired: true,
      effect: 1,
      participantSd: 0,
      slopeSd: 0,
      itemSd: 0,
    });
    const { columns } = simulateStudy(study, { participants: 200, items: 40 }, seededRandom(1));
    const [x, chosen] = ['x', 'rating'].map((name) => columns.find((column) => column.name === name).numbers);
    expect([x.length, x.filter((value) => value === 1).length]).toEqual([4000, 2000]);
    expect(x.filter((value, at) => value > 0 === chosen[at] > 0).length / 4000).toBeCloseTo(0.731, 1.5);
  });
});

describe('lexical decision', () => {
  test('trimmed log times, accuracies and both models are R’s', async () => {
    const app = await studyOf('decision');
    expect(valuesOf(app)).toEqual(closeTo(expected.logTimes, 7));
    const random = 'size + (1 | participant) + (1 | item)';
    expect(await fitted(app, `correct ~ ${random}`, 'binomial')).toEqual(closeTo(expected.errors, 2));
    expect(await fitted(app, `log_rt ~ ${random}`, 'gaussian')).toEqual(closeTo(expected.times, 4));
    const paper = await wordsOfPaper(app);
    expect(paper).toContain(`fitted to ${expected.timed} responses`);
    expect(paper).toContain('the more slowly it should be rejected');
    expect(paper).not.toMatch(/\brat(ing|ed|er)/i);

    await app.call('ratings.update', { settings: { measure: 'accuracy' } });
    expect(valuesOf(app)).toEqual(closeTo(expected.accuracies, 7));
    await app.call('regression.choose', { model: null });
    expect((await app.call('regression.setup')).model).toMatchObject({ family: 'binomial' });
    await expect(app.call('ratings.update', { settings: { measure: 'speed' } })).rejects.toThrow(/time or accuracy/);
    await expect(app.call('ratings.update', { settings: { transform: 'z' } })).rejects.toThrow(/Only ratings/);
    await expect(app.call('ratings.setTask', { task: 'choice' })).rejects.toThrow(/holds decisions/);
  });

  // In the invented data, the legal words take longer and draw more errors.
  test.each([
    ['nonword', 'time', /predicted the response times best, r = \./],
    ['word', 'time', /wrong direction/],
    ['nonword', 'accuracy', /best, r = −/],
    ['word', 'accuracy', /wrong direction/],
  ])('the direction that is expected of a %s’s %s', async (kind, measure, verdict) => {
    const app = await studyOf('decision', { text: read('decisions.csv').replaceAll('nonword', kind), measure });
    expect((await app.call('analysis.view', { name: 'ranking' })).text[0]).toMatch(verdict);
  });

  test('words and nonwords together have their lexicality held constant, and can be parted', async () => {
    const app = await studyOf('decision', { text: read('decisions.csv').replace(/,(\w{5}),nonword/g, ',$1,word') });
    expect((await app.call('analysis.numbers')).covariates).toEqual(['lexicality']);
    const offers = (await app.call('analysis.result')).cautions.flatMap(({ offers }) => offers);
    await app.call('analysis.choose', offers.find(({ label }) => label === 'Analyze nonwords only').changes);
    expect(await app.call('analysis.numbers')).toMatchObject({ covariates: [], items: 6 });
  });

  test('real words that are fillers leave the nonwords alone', async () => {
    const app = await studyOf('decision', {
      text: read('decisions.csv').replace(/,(gleem|plake),nonword/g, ',$1,word'),
    });
    await app.call('ratings.editItems', { edits: [4, 5].map((index) => ({ index, role: 'filler' })) });
    expect(await app.call('analysis.numbers')).toMatchObject({ covariates: [], items: 14 });
    expect((await app.call('regression.setup')).model.formula).not.toContain('lexicality');
  });
});

test.each([
  [13, 'ordinal'],
  [15, 'ordinal'],
  [16, 'gaussian'],
])('a scale of %i points has one family, as the ratings and as a column', (max, family) => {
  const column = { name: 'y', build: () => ({ numbers: Float64Array.from({ length: max }, (_, point) => point + 1) }) };
  expect([familyOf({ kind: 'ordinal', min: 1, max }), using({ formula: 'a ~ b' }, column, 'outcome').family]).toEqual([
    family,
    family,
  ]);
});
