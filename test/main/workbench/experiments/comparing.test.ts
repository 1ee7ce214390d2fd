import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordNumbers } from '../../../../src/main/engine/experiment/across/same-words';
import { saidOnce } from '../../../../src/main/workbench/paper/chapters';
import { presetsFor } from '../../../../src/shared/figures/presets';
import { recordsOf } from '../../../../src/shared/table';
import { readPaper } from '../../../support/paper';
import { textFile } from '../../../support/folders';
import { paperOf, PILOT_AND_MAIN, WORDS } from '../../../support/experiments';

const near = (numbers) => numbers.map((number) => expect.closeTo(number, 6));

// From cor.test, lm and predict in R, on the archive's data.
test('agreement, fits and predictions are those of R', async () => {
  const { bench } = await paperOf(PILOT_AND_MAIN);
  const { agreement, fits, transfer } = await bench.call('experiments.compare');
  expect(agreement.tables[0].rows).toEqual([
    ['Pilot', 'Main', 10, ...near([0.5551767, -0.1144593, 0.877922]), expect.closeTo(0.096, 3), ...near([0.6758441])],
  ]);
  expect(fits.tables[0].rows).toEqual([
    ['Bigram log probability', ...near([0.3899467, 0.8844999])],
    ['Log GNM', ...near([0.3436315, 0.7301553])],
  ]);
  expect(transfer.tables[0].rows.filter(([, , model]) => model.includes('+'))).toEqual([
    ['Pilot', 'Main', expect.anything(), 18, 10, ...near([0.1531347, 0.876844, -2.5102941, 0.7879042])],
    ['Main', 'Pilot', expect.anything(), 16, 10, ...near([0.7879042, 0.3848276, -2.4596772, 0.1531347])],
  ]);
});

test('a file of scores serves each experiment that it is added to, with one direction and one sign', async () => {
  const { bench, ids } = await paperOf(PILOT_AND_MAIN);
  const add = async (experiment, shift = 0) => {
    const rows = WORDS.map((word, place) => `${word},${shift - place}`);
    const file = textFile('mine.csv', ['word,my cost', ...rows].join('\n'));
    return (await bench.call('analysis.importScores', { file }, { experiment })).scores;
  };
  await add(ids[0]);
  await bench.call('analysis.saveColumn', { column: 'my cost', higherIsWorse: true });
  expect((await bench.call('experiments.compare')).fits.text).toContain(
    '“my cost” had no values for the items of Main.',
  );

  expect(await add(ids[1], 2)).toMatchObject([{ name: 'my cost', higherIsWorse: true }]);
  const { fits } = await bench.call('experiments.compare');
  const { models } = await bench.call('analysis.numbers');
  const { r } = models.find(({ id }) => id === 'my cost');
  expect(r).toBeLessThan(-0.8);
  expect(fits.tables[0].rows[0].slice(0, 2)).toEqual(['my cost', expect.closeTo(r, 10)]);
  expect(fits.plots[0].marks[0].value[0]).toBeCloseTo(-r, 10);
  expect(fits.text[0]).toMatch(/^In Pilot, “my cost” predicted the ratings best, r = −/);

  // The comparison defines the score even where it is the only analysis to name it.
  await bench.call('paper.mark', { standings: { ranking: 'omitted', 'ranking@2': 'omitted' } });
  expect((await readPaper(bench)).methods).toContain('“my cost” is a score computed outside Blafe');

  // The eleventh word has −10 in one experiment and −8 in the other.
  const pool = await bench.call('experiments.addPool', { sources: ids, sharedCodes: null });
  const [items] = (await bench.call('analysis.view', { name: 'items' }, { experiment: pool })).tables;
  const costs = items.columns.findIndex(({ label }) => label === 'my cost');
  expect(items.rows.find(([item]) => item === WORDS[10])[costs]).toBe(-9);
});

test('across scales a prediction has an r but no R²', async () => {
  const { bench } = await paperOf({ ...PILOT_AND_MAIN, Main: { ...PILOT_AND_MAIN.Main, points: 5 } });
  const [first] = recordsOf((await bench.call('experiments.compare')).transfer.tables[0]);
  expect([first.r_tested > 0.5, first.r2_tested]).toEqual([true, undefined]);
});

test('a plot keeps its id when experiments are added, renamed and removed', async () => {
  const { bench, ids } = await paperOf(PILOT_AND_MAIN);
  const titleOf = ({ plots }, id) => plots.find((plot) => plot.id === id)?.title;
  const both = await readPaper(bench, true);
  expect(presetsFor(both.plots)[0].figure.panels.map(({ plot }) => titleOf(both, plot))).toEqual([
    'Pilot: Log GNM',
    'Pilot: Bigram log probability',
    'Main: Log GNM',
    'Main: Bigram log probability',
  ]);
  expect(titleOf(both, 'ratings-by-bigram')).toBe('Pilot: Bigram log probability');
  const headings = both.text[0].blocks.filter(({ isSubheading }) => isSubheading).map(({ runs }) => runs[0].text);
  expect(headings).toEqual(['Pilot', 'Main', 'Pilot and Main', 'Comparison of the experiments']);
  expect(both.methods.split('Shrout & Fleiss')).toHaveLength(2);

  await bench.call('experiments.rename', { name: 'Study 2' }, { experiment: ids[1] });
  expect(titleOf(await bench.call('paper.view'), 'ratings-by-bigram@2')).toBe('Study 2: Bigram log probability');
  await bench.call('experiments.remove');
  const alone = await bench.call('paper.view');
  expect([titleOf(alone, 'ratings-by-bigram@2'), titleOf(alone, 'ratings-by-bigram')]).toEqual([
    'Bigram log probability',
    undefined,
  ]);
  expect((await readPaper(bench)).methods).not.toContain('Study 2');
});

test('a shared sentence moves, unless it leans on one that is not shared', () => {
  const chapter = (heading, count) => ({
    heading,
    methods: [
      `There were ${count}. We left some out. Halves were split.`,
      `A model had ${count} terms. It was fitted.`,
    ],
    results: [],
  });
  expect(saidOnce([chapter('A', 8), chapter('B', 9)]).map(({ heading, methods }) => [heading, ...methods])).toEqual([
    ['A', 'There were 8. We left some out.', 'A model had 8 terms. It was fitted.'],
    ['B', 'There were 9. We left some out.', 'A model had 9 terms. It was fitted.'],
    ['A and B', 'Halves were split.'],
  ]);
});

test('a word is known by its spelling or its sounds, but not by a code', () => {
  const word = (label, ipa, isGuessed = false) => ({ label, ipa, isGuessed });
  const first = [word('blick', 'blɪk'), word('gead', 'ɡid', true), word('item1', 'stɪn'), word('fow', 'faʊ')];
  const second = [word('Gead', 'ɡɛd'), word('blɪk', 'blɪk'), word('item1', 'mɪp'), word('fow', 'foʊ')];
  expect(wordNumbers([first, second])).toEqual([
    [0, 1, 2, 3],
    [1, 0, 4, 5],
  ]);
});

test('two items of one experiment never share a number, and a list matches itself', () => {
  const word = fc.record({
    label: fc.constantFrom('a', 'b', 'c', 'd'),
    ipa: fc.constantFrom('x', 'y', 'z'),
    isGuessed: fc.boolean(),
  });
  const list = fc.uniqueArray(word, { selector: ({ label }) => label });
  fc.assert(
    fc.property(list, fc.array(list, { maxLength: 3 }), (first, others) => {
      const numbers = wordNumbers([first, first, ...others]);
      expect(numbers[1]).toEqual(numbers[0]);
      for (const own of numbers) expect(new Set(own).size).toBe(own.length);
    }),
    { seed: 1 },
  );
});
