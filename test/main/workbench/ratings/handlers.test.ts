import { expect, test } from 'vitest';
import { ratingsFindings } from '../../../../src/main/engine/experiment/responses/findings';
import { itemMeans } from '../../../../src/main/engine/experiment/responses/item-means';
import { analyzedTrials } from '../../../../src/main/engine/experiment/responses/trials';
import { ignoreProgress } from '../../../../src/shared/progress';
import { designsSection } from '../../../../src/shared/project/designs';
import { textFile } from '../../../support/folders';
import { lines, sampleFiles } from '../../../support/ratings';
import { testWorkbench } from '../../../support/workbench';

async function withRatings(files, bench = testWorkbench()) {
  await bench.call('ratings.importFiles', {
    files: typeof files === 'string' ? [textFile('ratings.csv', files)] : files,
  });
  bench.set = (change) =>
    bench.call('ratings.update', { settings: { ...bench.sections.responses.settings, ...change } });
  return bench;
}

const study = lines(
  'Subject,wug,fep,dax,bnick,lbick',
  'p1,7,6,5,2,1',
  'p2,6,6,4,3,1',
  'p3,7,5,5,3,2',
  'p4,4,4,4,4,4',
  'p5,1,2,4,5,6',
  'p6,7,,,2,1',
);

test('files are uploaded once, previewed under any mapping, and imported with a secret salt', async () => {
  const codes = [];
  for (const bench of [testWorkbench(), testWorkbench()]) {
    const { id: upload } = await bench.call('ratings.upload', { files: sampleFiles('mturk-batch.csv') });
    expect((await bench.call('ratings.preview', { upload })).account.added).toBe(23);
    const rejected = await bench.call('ratings.leftOut', { upload, reason: 'rejected' });
    expect([rejected.rows.length, rejected.rows[0][0], bench.sections.responses.imports]).toEqual([6, 4, []]);
    await bench.call('ratings.import', { upload });
    expect((await bench.call('ratings.import', { upload })).added).toBe(0);
    codes.push(bench.sections.responses.participants[0]);
  }
  expect(codes[0]).not.toBe(codes[1]);
});

test('left-out rows can be put back later, without their other columns', async () => {
  const bench = await withRatings(sampleFiles('qualtrics-numeric.csv'));
  await bench.set({ putBack: ['unfinished'] });
  expect(await bench.call('ratings.overview')).toMatchObject({ ratings: 25, participants: 5 });
  expect(bench.sections.responses.trials.columns.map(({ name }) => name)).toEqual(['Duration (in seconds)']);
});

test('a refused file leaves the project as it was', async () => {
  const bench = await withRatings(study);
  const before = bench.project;
  await expect(bench.call('ratings.importFiles', { files: [textFile('x.csv', 'a,b\n"1')] })).rejects.toThrow(/cut off/);
  await expect(bench.call('ratings.setScale', { kind: 'ordinal', min: 1, max: 5 })).rejects.toThrow(/outside 1 to 5/);
  expect(bench.project).toBe(before);
});

test.each([
  [{ sameAnswer: { share: 1 } }, ['p4']],
  [{ tooManyMissing: { share: 0.2 } }, ['p6']],
  [{ lowAgreement: { below: 0 } }, ['p5']],
  [{ failedChecks: { checks: [{ item: 'lbick', min: 1, max: 2 }] } }, ['p4', 'p5']],
  [{ byHand: [{ kind: 'participant', name: 'p3', reason: 'not a native speaker' }] }, ['p3']],
])('the rule %j', async (exclusions, excluded) => {
  const bench = await withRatings(study);
  const { trials, participants } = bench.sections.responses;
  await bench.set({ exclusions });
  expect(participants.filter((code) => !analyzedTrials(bench.sections.responses).participant.includes(code))).toEqual(
    excluded,
  );
  expect((await bench.call('ratings.screening')).counts.find(({ rule }) => rule in exclusions).participants).toEqual(
    excluded,
  );
  expect(bench.sections.responses.trials).toEqual(trials);
});

test('anchors catch those who ignore or reverse the scale, and are not analyzed', async () => {
  const bench = await withRatings(study);
  await bench.call('ratings.editItems', {
    edits: [
      { index: 0, role: 'anchor', anchor: 'high' },
      { index: 4, role: 'anchor', anchor: 'low' },
    ],
  });
  await bench.set({ exclusions: { failedChecks: {} } });
  expect(itemMeans(bench.sections.responses).map(({ item, mean }) => [item, mean])).toEqual([
    ['fep', 17 / 3],
    ['dax', 14 / 3],
    ['bnick', 2.5],
  ]);
  const [{ methods, data }] = ratingsFindings(bench.sections.responses, ignoreProgress);
  expect(methods[0]).toContain(
    '6 participants gave 28 ratings of 5 items on a scale from 1 to 7. We excluded 2 participants who failed',
  );
  expect(methods[0]).toContain('This left 10 ratings by 4 participants of 3 items.');
  expect(data[0].rows.filter((row) => row.at(-1) !== null)).toHaveLength(10);
  expect(data.flatMap(({ columns }) => columns).every(({ help }) => help)).toBe(true);
});

test('the ready-made experiment’s own checks are offered as rules', async () => {
  const rows = [
    ['a', 0, 0],
    ['b', 0, 0],
    ['c', 0, 1],
  ].flatMap(([who, attention, sound]) =>
    ['wug', 'fep'].map(
      (word, trial) => `${who},r${who},1,${trial + 1},blafe-rating,${word},${2 + 3 * trial},1-7,${attention},${sound}`,
    ),
  );
  const header = 'participant,run,list,trial,trial_type,item,rating,scale,attention_failed,sound_check_failed';
  const bench = await withRatings(lines(header, ...rows));
  const { checks } = await bench.call('ratings.screening');
  const [, , c] = bench.sections.responses.participants;
  expect(checks.map(({ participants }) => participants)).toEqual([[], [c]]);
  await bench.set({ exclusions: { byValue: [checks[1].rule] } });
  expect(await bench.call('ratings.screening')).toMatchObject({
    kept: 4,
    summary: 'We excluded 1 participant who failed the headphone check.',
  });
});

test('fast trials go, a reversed scale is turned round, and zeros refuse the log', async () => {
  const bench = await withRatings(
    lines('subject,word,rating,rt', 'a,wug,0,900', 'a,fep,4,80', 'b,wug,1,700', 'b,fep,3,650'),
  );
  await bench.set({ exclusions: { tooFast: { column: 'rt', below: 200 } } });
  await expect(bench.set({ transform: 'log' })).rejects.toThrow(/no logarithm/);
  await bench.call('ratings.setScale', { kind: 'ordinal', min: 0, max: 4, highIsGood: false });
  expect(analyzedTrials(bench.sections.responses)).toMatchObject({
    outcomes: [{ name: 'rating', values: [4, 3, 1] }],
    columns: [{ name: 'rt', values: [900, 700, 650] }],
  });
});

test('items match a design by id, spelling, transcription or sound file, and a slip gets a suggestion', async () => {
  const bench = testWorkbench();
  const spelling = ['blafe', 'stin', 'plake', 'shilk', 'zape', 'frib'];
  const ipa = ['bleɪf', 'stɪn', 'pleɪk', 'ʃɪlk', 'zeɪp', 'fɹɪb'];
  const blank = spelling.map(() => '');
  const stimuli = {
    ...{ spelling, ipa, segments: ipa, otherReading: blank, frame: blank, twin: blank, anchor: blank },
    id: spelling.map((_, index) => `wid${index}`),
    role: [...Array(5).fill('test'), 'practice'],
    locked: spelling.map(() => false),
    factors: [{ name: 'density', levels: ['low', 'high'], values: ['low', 'high', 'high', 'low', 'low', ''] }],
  };
  bench.store.edit('Design', { designs: designsSection.parse({ list: [{ id: 'd1', name: 'Study', stimuli }] }) });
  const names = ['wid0', 'Stin', 'pleɪk', 'wid3_shilk.wav', 'zappe', 'frib'];
  await withRatings(lines('subject,item,rating', ...names.map((name, index) => `a,${name},${index + 1}`)), bench);
  expect(bench.sections.responses.imports[0].leftOut).toEqual([{ reason: 'practice', count: 1 }]);

  const { items, unrated } = await bench.call('ratings.items');
  expect([items[4].suggestion.spelling, unrated]).toEqual(['zape', ['zape']]);
  await bench.call('ratings.editItems', { edits: [{ index: 4, match: items[4].suggestion }] });
  expect(itemMeans(bench.sections.responses).map(({ item }) => item)).toEqual(spelling.slice(0, 5));
  expect(bench.sections.responses.items.columns).toEqual([
    { name: 'density', values: ['low', 'high', 'high', 'low', 'low', null] },
  ]);
});

test('an items file names numbered items, and the rest show the pronunciation assumed', async () => {
  const bench = await withRatings(lines('subject,item,rating', 'a,1,6', 'a,2,2', 'a,stin,7'));
  const file = textFile('items.csv', lines('no;word;ARPABET;onset', '2;bnick;B N IH1 K;bad', '1;blick;B L IH1 K;good'));
  expect((await bench.call('ratings.importItems', { file })).notes).toContain('Not in it: “stin”.');
  const { items } = await bench.call('ratings.items');
  expect(items.map(({ spelling, ipa, status }) => [spelling, ipa, status])).toEqual([
    ['blick', 'blɪk', 'transcribed'],
    ['bnick', 'bnɪk', 'transcribed'],
    ['', 'stɪn', 'spelling'],
  ]);
  expect(bench.sections.responses.items.columns).toEqual([{ name: 'onset', values: ['good', 'bad', null] }]);
});

test('a survey’s duration excludes participants, where a trial’s time excludes ratings', async () => {
  const bench = await withRatings(
    lines('subject,word,rating,rt', 'a,wug,2,900', 'a,fep,4,900', 'b,wug,1,40', 'b,fep,3,40'),
  );
  await bench.set({ exclusions: { tooFast: { column: 'rt', below: 200 } } });
  const { counts, timeColumns } = await bench.call('ratings.screening', {});
  expect(counts[0]).toEqual({ rule: 'tooFast', participants: ['b'], ratings: 2 });
  expect(timeColumns).toMatchObject([{ isPerParticipant: true }]);
});

test('a question mark among yes and no is no rating, and shares have Wilson intervals', async () => {
  const bench = await withRatings(
    lines('word,p1,p2,p3,p4,p5,p6,p7,p8', 'wug,y,Y,yes,y,y,y,y,no', 'fep,y,y,y,y,y,y,y,y', 'bnick,n,N,?,n,n,n,y,n'),
  );
  const { rows } = (await bench.call('ratings.firstLook')).means;
  const near = (...values) => values.map((value) => expect.closeTo(value, 6));
  // R: prop.test(7, 8, correct = FALSE) and prop.test(8, 8, correct = FALSE)
  expect(rows.slice(0, 2).map((row) => row.slice(-2))).toEqual([near(0.5291118, 0.9775825), near(0.6755924, 1)]);
  expect(rows[2][3]).toBe(7);
});
