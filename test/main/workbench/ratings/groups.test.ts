import { expect, test } from 'vitest';
import { ratingsFindings } from '../../../../src/main/engine/experiment/responses/findings';
import { ignoreProgress } from '../../../../src/shared/progress';
import { recordsOf } from '../../../../src/shared/table';
import { textFile } from '../../../support/folders';
import { imported, lines } from '../../../support/ratings';
import { testWorkbench } from '../../../support/workbench';

const words = ['blick', 'stin', 'plake', 'shilk', 'bnick', 'lbick', 'zdin', 'ptake'];
const ratings = ['76651211', '67552122', '77462311', '66573121', '54453434', '45544343', '55634525', '46445332'];
const trials = ratings.flatMap((own, p) =>
  words.map((word, n) => ({
    who: `p${p + 1}`,
    group: p < 4 ? 'English' : 'Korean',
    word,
    onset: n < 4 ? 'good' : 'bad',
    rating: own[n],
    rt: 500 + 10 * n,
  })),
);
const fileOf = (header, cellsOf, some = trials) => lines(header, ...some.map((trial) => cellsOf(trial).join()));
const study = fileOf('participant,L1,word,onset,rating,rt', (t) => [t.who, t.group, t.word, t.onset, t.rating, t.rt]);

async function benchWith(file, choices) {
  const bench = testWorkbench();
  await bench.call('ratings.importFiles', { files: [textFile('ratings.csv', file)], choices });
  bench.set = (change) =>
    bench.call('ratings.update', { settings: { ...bench.sections.responses.settings, ...change } });
  bench.findings = () => ratingsFindings(bench.sections.responses, ignoreProgress);
  bench.table = async (name, id) =>
    recordsOf((await bench.call('analysis.view', { name })).tables.find((table) => table.id === id));
  return bench;
}

const groupsIn = ({ rows }) => [...new Set(rows.map((row) => row.at(-1)))];
const plain = (some) => fileOf('word,rating', (t) => [t.word, t.rating], some);
const filePer = (nameOf) =>
  ratings.map((_, p) => textFile(nameOf(trials[8 * p], p), plain(trials.slice(8 * p, 8 * p + 8))));

test('a group comes from a column, a folder, or a part of the file name', async () => {
  expect(groupsIn(await imported(study.replace('p1,English', 'p1,english'), { group: 'l1' }))).toEqual([
    'English',
    'Korean',
  ]);
  expect(
    groupsIn(
      await imported(
        filePer((t) => `data/${t.group}/${t.who}.csv`),
        { group: 'folder' },
      ),
    ),
  ).toEqual(['English', 'Korean']);
  const named = await imported(
    filePer((t, p) => `nonce_${t.group}_${'Ana Ben Cho Dan Eun Fay Gus Hui'.split(' ')[p]}.csv`),
    { group: 'file' },
  );
  expect(groupsIn(named)).toEqual(['English', 'Korean']);
  expect(JSON.stringify(named.responses)).not.toMatch(/Ana|Hui/);
  await expect(
    imported(
      filePer((t) => `${t.who}.csv`),
      { group: 'file' },
    ),
  ).rejects.toThrow('does not sort the participants');
});

test('a code in two groups is asked about', async () => {
  const restarted = study.replace(/p(\d),Korean/g, (_, n) => `p${n - 4},Korean`);
  await expect(imported(restarted, { group: 'L1' })).rejects.toThrow(
    /“p1” is in several groups.*--participant participant --participant L1/s,
  );
  const { responses } = await imported(restarted, { group: 'L1', participant: ['participant', 'L1'] });
  expect(responses.participants).toHaveLength(8);
});

test('a table of participants finds them by the ids that were coded, and brings only what is chosen', async () => {
  const id = (who) => `${who}.smith@example.org`;
  const bench = await benchWith(fileOf('participant,word,rating', (t) => [id(t.who), t.word, t.rating]));
  const rows = ratings
    .slice(1)
    .map((_, p) => `${p + 1},Name${p},${id(`P${p + 2}`)},${trials[8 * p + 8].group},${30 + 10 * p}`);
  const file = textFile('people.csv', lines('row,name,email,group,age', ...rows));
  const { notes } = await bench.call('ratings.importParticipants', { file, keep: ['age'] });
  expect(notes.join()).toMatch(/describes 7 participants.*Not in it/);
  expect(JSON.stringify(bench.project)).not.toMatch(/smith|Name1/);
  await bench.set({ exclusions: { byValue: [{ column: 'age', test: 'above', values: ['80'] }] } });
  expect(bench.findings()[0].methods[0]).toMatch(
    /1 participant with “age” above 80.*“English” \(n = 3\) and “Korean” \(n = 3\); the group of 1 more/,
  );
});

test('the same files, dropped again, add a column to the ratings that are there', async () => {
  const { responses } = await imported(study, { group: 'L1' }, (await imported(study)).responses);
  expect(responses.trials.columns.find(({ name }) => name === 'L1').values).toEqual(trials.map(({ group }) => group));
});

test('the group is a factor, a subset and a term, and its tests are those of R’s aov', async () => {
  const bench = await benchWith(study, { group: 'L1' });
  await bench.call('analysis.choose', { lexical: 'neighbors', phonotactic: 'bigram', compared: [] });
  const [level] = await bench.table('groups', 'group-differences');
  expect([level.participants_f, level.items_f]).toEqual([expect.closeTo(5.170213, 4), expect.closeTo(0.1841507, 4)]);
  expect(level.min_f).toBeCloseTo((5.170213 * 0.1841507) / (5.170213 + 0.1841507), 4);
  const [, interaction] = await bench.table('conditions', 'condition-effects-by-group');
  expect(interaction).toMatchObject({ term: 'onset × L1', f: expect.closeTo(62.42222, 4), df: '1, 6' });
  const { plots } = await bench.call('analysis.view', { name: 'groups' });
  expect(plots[1].marks.map(({ kind }) => kind)).toEqual(['points', 'line', 'points', 'line']);
  expect((await bench.call('regression.setup')).model.formula).toMatch(/\) \* L1 .*\(1 \| item:L1\)/);
  expect((await bench.call('ratings.reliability')).table.columns.map(({ label }) => label)).toEqual([
    'Statistic',
    'All',
    'English',
    'Korean',
  ]);

  // The English rated blick 7, 6, 7 and 6, and the Koreans 5, 4, 5 and 4.
  const blickIn = ({ marks }) =>
    marks
      .filter(({ faint }) => faint)
      .map(({ words, x, y }) => [Math.round(x[words.indexOf('blick')]), y[words.indexOf('blick')]]);
  const [means] = (await bench.call('analysis.view', { name: 'conditions' })).plots;
  const good = means.x.categories.indexOf('good');
  expect(blickIn(means)).toEqual([
    [good, 6.5],
    [good, 4.5],
  ]);
  await bench.call('regression.fit', { model: { formula: 'rating ~ onset * L1', family: 'gaussian' } });
  const predicted = (await bench.call('regression.result')).report.plots.at(-1);
  expect(blickIn(predicted)).toEqual(blickIn(means));
  await bench.call('regression.choose', { model: null });

  await bench.call('analysis.choose', { group: 'Korean' });
  // The Korean ratings of the four good onsets add up to 73, and those of the bad ones to 57.
  expect((await bench.table('conditions', 'condition-means')).map(({ mean }) => 16 * mean)).toEqual([57, 73]);
  expect((await bench.call('regression.setup')).model.formula).not.toContain('L1');
  await expect(bench.call('analysis.choose', { group: 'Thai' })).rejects.toThrow(
    'The groups are “English” and “Korean”',
  );
});

test('rules on time and on a value exclude trials, or whole participants', async () => {
  // Within the limit, p1's times have a mean of 650 and an SD of 331.7, so that 1,400 is 2.26 SD away.
  const times = [500, 550, 500, 550, 500, 550, 9000, 1400];
  const bench = await benchWith(
    fileOf('participant,word,onset,rating,rt', (t) => [
      t.who,
      t.word,
      t.onset,
      t.rating,
      t.who === 'p1' ? times[words.indexOf(t.word)] : t.rt,
    ]),
  );
  const left = async (exclusions) => (await bench.set({ exclusions }), (await bench.call('ratings.table')).rows.length);
  const tooSlow = { column: 'rt', above: 5000 };
  expect(await left({ tooSlow })).toBe(63);
  expect(await left({ tooSlow, unusualTime: { column: 'rt', sd: 2.2 } })).toBe(62);
  expect(await left({ tooSlow, unusualTime: { column: 'rt', sd: 2.3 } })).toBe(63);
  expect(await left({ byValue: [{ column: 'onset', test: 'isNot', values: ['GOOD'] }] })).toBe(32);
  expect(await left({ byValue: [{ column: 'rt', test: 'above', values: ['5000'], isWhole: true }] })).toBe(56);
});

test('a correction is analyzed and recorded, and outlasts the same export and the removal of another', async () => {
  const bench = await benchWith(fileOf('participant,word,rating', (t) => [t.who, t.word, t.rating], trials.slice(8)));
  const later = [
    textFile(
      'later.csv',
      fileOf('participant,word,rating', (t) => [t.who, t.word, t.rating], trials.slice(0, 8)),
    ),
  ];
  await bench.call('ratings.importFiles', { files: later });
  const { trial } = (await bench.call('ratings.responsesOf', { participant: 'P01' })).trials[0];
  await expect(bench.set({ corrections: [{ trial, rating: 9, reason: 'a slip' }] })).rejects.toThrow('from 1 to 7');
  await bench.set({ corrections: [{ trial, rating: 2, reason: 'a slip' }] });
  await bench.call('ratings.importFiles', { files: later });
  await bench.call('ratings.removeImport', { index: 0 });
  const [{ data, methods }, { tables }] = bench.findings();
  expect(tables[0].rows).toEqual([['p1', 'blick', '7', '2', 'a slip']]);
  expect(recordsOf(data[0])[0]).toMatchObject({ item: 'blick', rating: 2, analyzed: 2, imported: 7 });
  expect(methods[0]).toContain('We corrected 1 rating by hand (a slip).');
});

test('a group that judges the other way round is not excluded for disagreeing', async () => {
  const some = trials
    .slice(0, 48)
    .map((t, at) => (t.group === 'Korean' ? { ...t, rating: 8 - trials[at - 32].rating } : t));
  const bench = await benchWith(
    fileOf('participant,L1,word,rating', (t) => [t.who, t.group, t.word, t.rating], some),
    { group: 'L1' },
  );
  const caught = async () =>
    (await bench.call('ratings.screening', { offered: { lowAgreement: { below: 0.2 } } })).counts[0].participants;
  expect(await caught()).toEqual([]);
  await bench.set({ group: '' });
  expect(await caught()).toEqual(['p5', 'p6']);
});
