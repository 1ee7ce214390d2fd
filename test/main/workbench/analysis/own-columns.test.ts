import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { bestJoin, joined } from '../../../../src/main/engine/experiment/responses/join-scores';
import { loadLexicon } from '../../../../src/main/files/lexicon';
import { inventWords } from '../../../e2e/studies/field-language';
import { textFile } from '../../../support/folders';
import { readPaper } from '../../../support/paper';
import { testWorkbench } from '../../../support/workbench';
import { column, fromR, near, referenceOrders } from '../../engine/experiment/by-item/studies';

// The reference GNM and bigram stand in for a user's model, so that R's results for them are the expected ones.
const [words, ipa, arpabet, rating, gnm, bigram] = ['word', 'ipa', 'arpabet', 'rating', 'gnm', 'bigram'].map(column);
const inR = (id) => fromR.single.find((fit) => fit.id === id);
const unreadable = words.map((_, row) => String.fromCodePoint(0x8a9e, 0x4e00 + row));

function table(columns, name = 'means.csv', separator = ',') {
  const cells = Object.values(columns);
  const rows = cells[0].map((_, row) => cells.map((values) => values[row]).join(separator));
  return textFile(name, `${[Object.keys(columns).join(separator), ...rows].join('\n')}\n`);
}

let workbench;
const call = (method, input = {}) => workbench.call(method, input);
const load = (columns) => call('ratings.importFiles', { files: [table(columns)] });
const valuesOf = (heading) => workbench.sections.responses.items.columns.find(({ name }) => name === heading).values;
beforeEach(() => void (workbench = testWorkbench()));

test.each([
  ['all', ipa],
  ['some', ipa.map((sounds, row) => (row % 4 ? sounds : unreadable[row]))],
  ['none', unreadable],
])('two columns give R’s results where %s of the items can be transcribed', async (_, sounds) => {
  await load({ word: unreadable, ipa: sounds, rating, dense: gnm, cost: bigram.map((value) => -value) });
  await call('analysis.saveColumn', { column: 'cost', higherIsWorse: true, name: 'my model' });
  await call('analysis.choose', { lexical: 'dense', phonotactic: 'cost', compared: ['neighbors'] });
  const { items, verdict, models, orders, cautions } = await call('analysis.numbers');
  expect({ items, verdict }).toEqual({ items: 92, verdict: 'both' });
  expect(models[0]).toEqual(near({ ...inR('gnm'), id: 'dense' }));
  expect(models[1]).toMatchObject(near({ id: 'my model', r: -inR('bigram').r }));
  expect(orders).toMatchObject(near(referenceOrders.map(({ first, second, ...numbers }) => numbers)));
  expect(cautions.join(' ')).not.toContain('fare worse');
  const paper = await readPaper({ call }, true);
  expect(paper.methods).toContain(
    '“my model” is a score computed outside Blafe (the column “cost”), on which a higher value means less wordlike.',
  );
  expect(JSON.stringify([paper.methods, paper.results])).not.toMatch(/NaN|undefined/);
});

test('one column is ranked though nothing can be transcribed, and a wrong direction is pointed out', async () => {
  await load({ word: unreadable, rating, cost: bigram.map((value) => -value) });
  await call('analysis.choose', { phonotactic: 'cost' });
  const { models, cautions } = await call('analysis.numbers');
  expect(models).toMatchObject([near({ id: 'cost', n: 92, r: -inR('bigram').r })]);
  expect(cautions.join(' ')).toContain('The items that “cost” finds more wordlike fare worse.');
  for (const { name } of (await call('analysis.setup')).views)
    expect((await call('analysis.view', { name })).text.join(' ')).not.toMatch(/NaN|undefined/);
});

test('items without a value are left out and named, and text among the numbers is refused', async () => {
  await load({ word: words, ipa, rating, mine: bigram.with(0, 'NA').with(1, '-inf'), typo: gnm.with(2, '0.3x') });
  await call('analysis.choose', { phonotactic: 'mine', compared: [] });
  const { items, leftOut } = await call('analysis.numbers');
  expect(items).toBe(90);
  expect(leftOut).toEqual(words.slice(0, 2).map((item) => ({ item, reason: 'It has no value for “mine”.' })));
  await expect(call('analysis.choose', { lexical: 'typo' })).rejects.toThrow(`“${words[2]}” has “0.3x”`);
});

test('a column is a predictor by trial, under its present name', async () => {
  const trials = [0, 1, 2].flatMap((who) =>
    rating.map((mean, row) => [`p${who}`, row, Math.round(mean + who / 3 - 0.3)]),
  );
  const ofItem = (values) => trials.map(([, row]) => values[row]);
  await load({
    participant: trials.map(([who]) => who),
    item: ofItem(unreadable),
    rating: trials.map((trial) => trial[2]),
    mine: ofItem(bigram),
  });
  await call('analysis.choose', { phonotactic: 'mine' });
  expect((await call('regression.setup')).model.formula).toMatch(/^rating ~ scale\(mine\) \+ \(1/);
  await call('regression.fit', { model: { formula: 'rating ~ mine + (1 | item)', family: 'gaussian' } });
  await call('analysis.saveColumn', { column: 'mine', name: 'RNN' });
  const { report, outOfDate } = await call('regression.result');
  expect(outOfDate).toBeUndefined();
  expect(report.fit).toMatchObject({ rows: 276, formula: 'rating ~ RNN + (1 | item)' });
});

test('an item without one score stays in a model by trial that does not use it', async () => {
  const trials = [0, 1, 2].flatMap((who) => words.map((_, row) => [who, row]));
  const ofItem = (values) => trials.map(([, row]) => values[row]);
  await load({
    participant: trials.map(([who]) => `p${who}`),
    word: ofItem(words),
    ipa: ofItem(ipa),
    rating: trials.map(([who, row]) => Math.round(rating[row] + who / 3 - 0.3)),
    mine: ofItem(bigram.with(0, 'NA')),
  });
  await call('analysis.choose', { phonotactic: 'mine' });
  for (const [predictors, rows, omissions] of [
    ['log_gnm', 276, []],
    ['log_gnm + mine', 273, [{ variable: 'mine', rows: 3 }]],
  ]) {
    await call('regression.fit', { model: { formula: `rating ~ ${predictors}`, family: 'gaussian' } });
    expect((await call('regression.result')).report.fit).toMatchObject({ rows, omissions });
  }
});

test('the UCLA learner’s and the UCI calculator’s files are joined by their segments', async () => {
  await load({ word: words, ipa, rating });
  const penalty = bigram.map((value) => -value);
  const learned = [
    'word\tscore\t*[+round][-high,+round]\t*[+front][-front,+high]\tannotation',
    'word\tscore\tdefault\tdefault\tannotation',
    'word\tscore\t1.207\t2.439\tannotation',
    ...arpabet
      .map((segments, row) => `${segments} \t${penalty[row]}\t0\t1\t`)
      .slice(1)
      .reverse(),
  ];
  const { notes } = await call('analysis.importScores', {
    file: textFile('blickTestResults.txt', `${learned.join('\n')}\n`),
  });
  expect(notes).toContain(`Not in it: “${words[0]}”.`);
  expect(valuesOf('ucla')).toEqual(penalty.with(0, null));

  const calculated = {
    word: arpabet,
    word_len: column('length'),
    bi_prob: bigram.with(1, '-inf'),
    bi_prob_freq_weighted: words.map(() => 'nan'),
  };
  await call('analysis.importScores', { file: table(calculated, 'output.csv') });
  expect(valuesOf('bi_prob')).toEqual(bigram.with(1, null));
  expect((await call('analysis.setup')).own).toMatchObject([
    { name: 'ucla', family: 'phonotactic', higherIsWorse: true, program: 'ucla' },
    { name: 'bi_prob', family: 'phonotactic', higherIsWorse: false, program: 'uci' },
  ]);
});

test('a table is joined by spelling, by stress or by onset, and takes neither Blafe’s names nor earlier values', async () => {
  const items = {
    word: ['Bleegiff', 'bleeGIFF2', 'bnezzig', 'stoppel'],
    ipa: ['ˈbliɡɪf', 'bliˈɡɪf', 'ˈbnɛzɪɡ', 'ˈstɑpəl'],
  };
  await load({ ...items, rating: [4.5, 3.5, 1.5, 5.5] });
  const add = (columns, separator) => call('analysis.importScores', { file: table(columns, 'mine.csv', separator) });
  await add({ word: ['STOPPEL', 'bleegiff', 'bnezzig', 'bnezzig'], maxent: ['0,5', '1,25', '2', '3'] }, ';');
  expect(valuesOf('maxent')).toEqual([1.25, null, null, 0.5]);
  await add({ segments: ['B L IY0 G IH1 F', 'B N EH1 Z IH0 G', 'S T AA1 P AH0 L'], maxent: [7, 8, 9] });
  expect(valuesOf('maxent_2')).toEqual([null, 7, 8, 9]);
  await add({ segments: ['B L', 'B N'], cluster: [0, 5] });
  expect(valuesOf('cluster')).toEqual([0, 0, 5, null]);
  expect((await call('analysis.setup')).own.map(({ name }) => name)).toEqual(['own_maxent', 'maxent_2', 'cluster']);
  await add({ segments: ['b l i ɡ ɪ1 f', 'b l i1 ɡ ɪ f'], stressed: [3, 4] });
  expect(valuesOf('stressed')).toEqual([4, 3, null, null]);
  await expect(add({ word: ['zzz', 'yyy'], mine: [1, 2] })).rejects.toThrow('No column has the items');
});

test('any part of the words, in any order, gives each item its own value', async () => {
  await load({ word: words, ipa, rating });
  const { responses, language } = workbench.sections;
  fc.assert(
    fc.property(
      fc.shuffledSubarray([...words.keys()], { minLength: 3 }),
      fc.constantFrom(words, ipa, arpabet),
      (rows, texts) => {
        const join = bestJoin([rows.map((row) => texts[row])], responses.items, loadLexicon(language));
        expect(joined(rows, join).values).toEqual(words.map((_, row) => (rows.includes(row) ? row : null)));
      },
    ),
    { seed: 1, numRuns: 20 },
  );
});

test('a column of the candidates sets a design’s levels, and goes on to the analysis', async () => {
  const invented = inventWords(150 + 92);
  await call('lexicon.load', { lexicon: textFile('words.txt', invented.slice(0, 150).join('\n')) });
  const ipa = invented.slice(150);
  const list = await call('design.readWords', { file: table({ ipa, mine: rating.with(91, ''), bigram }) });
  expect(Object.keys(list.columns)).toEqual(['mine', 'own_bigram']);
  const factors = [{ name: 'level', model: 'mine', unit: 'score', levels: { low: [1, 3.5], high: [4.5, 7] } }];
  const targets = [{ model: 'own_bigram', min: -25 }];
  const design = {
    candidates: list.words,
    columns: list.columns,
    factors,
    targets,
    itemsPerCell: 6,
    screen: { taboo: false },
  };
  const id = await call('design.openFile', { file: textFile('design.json', JSON.stringify(design)) });
  await call('design.generate', { id });
  const { stimuli, notes } = await call('design.review', { id });
  const given = stimuli.map((item) => rating[ipa.indexOf(item.ipa)]);
  expect(stimuli.map(({ scores }) => scores[0])).toEqual(given);
  expect(stimuli.map(({ levels }) => levels[0])).toEqual(
    given.map((value) => (value <= 3.5 ? 'low' : value >= 4.5 ? 'high' : '')),
  );
  expect(notes.join(' ')).toContain(`for lack of a value for mine: ${ipa[91]}.`);
  expect(await call('design.freshness', { id })).toMatchObject({ state: 'current' });
  await expect(call('design.replace', { id, item: stimuli[0].id, word: ipa[91] })).rejects.toThrow(
    'has no value for mine',
  );
  expect(JSON.parse(Buffer.from((await call('design.saveFile', { id })).bytes)).columns).toEqual(list.columns);

  await load({ item: stimuli.map((item) => item.id), rating: given });
  expect(valuesOf('mine')).toEqual(given);
});
