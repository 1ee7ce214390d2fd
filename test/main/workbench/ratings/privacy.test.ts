import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { codeFor } from '../../../../src/main/files/import/responses/privacy';
import { encodeProject } from '../../../../src/main/files/project-format';
import { blafe } from '../../../support/cli';
import { fileAt, fromRoot, scratchFolder, textFile } from '../../../support/folders';
import { FULL_NAMES, IDS, ratingBy, tracesIn, WORDS } from '../../../support/named-people';
import { readPaper } from '../../../support/paper';
import { csv, imported, SAMPLES } from '../../../support/ratings';
import { testWorkbench } from '../../../support/workbench';

const trialsOf = (person) => WORDS.map((word, item) => [word, ratingBy(person, item)]);
const long = csv([
  ['participant', 'word', 'rating', 'Q3', 'remark'],
  ...IDS.flatMap((id, person) =>
    trialsOf(person).map((trial, item) => [
      id,
      ...trial,
      FULL_NAMES[person],
      item + person === 0 ? 'ask Thessaly' : `fine ${item}`,
    ]),
  ),
]);
const asFile = (name, value) => textFile(name, JSON.stringify(value));

test('only a plain lab code stays', () => {
  const staying = ['7', 'p07', 'S12', 'subject_3', 'VP 04', '1001', 'B', '#3', 'p07 (2)', 'P3f9a2c41d0'];
  expect(staying.map((id) => codeFor(id, 'key'))).toEqual(staying);
  for (const id of [...IDS, 'anna', 'jd12', 'abc123', 's1234567', '#20419377', '李明', 'p07 anna', 'R_2abcDEF'])
    expect(codeFor(id, 'key')).toMatch(/^P[\da-f]{10}$/);
  // printf 'józefa' | openssl dgst -sha256 -hmac key
  expect(['Józefa', 'jo\u0301zefa '].map((id) => codeFor(id, 'key'))).toEqual(['Pccc740178b', 'Pccc740178b']);
});

test.each([
  ['a column, and kept columns', [textFile('Vantry and others.csv', long)], { keep: ['Q3', 'remark'] }],
  [
    'the names of files',
    FULL_NAMES.map((name, person) => textFile(`${name}.csv`, csv([['word', 'rating'], ...trialsOf(person)]))),
    {},
  ],
  [
    'the name of one person’s file',
    [
      textFile(
        'Ysolde Pendrake.csv',
        csv([['subject', 'word', 'rating'], ...trialsOf(0).map((trial) => ['p1', ...trial])]),
      ),
    ],
    {},
  ],
  [
    'headings',
    [
      textFile(
        'wide.csv',
        csv([
          ['word', ...FULL_NAMES],
          ...WORDS.map((word, item) => [
            word,
            ...IDS.map((_, person) => (person > 0 ? ratingBy(person, item) : ['meh', 'odd'][item % 2])),
          ]),
        ]),
      ),
    ],
    { layout: 'items' },
  ],
])('names in %s reach neither the project nor a notice', async (_, files, choices) => {
  const bench = testWorkbench();
  const { notes } = await bench.call('ratings.importFiles', { files, choices });
  expect(bench.sections.responses.trials.rating.length).toBeGreaterThanOrEqual(WORDS.length);
  expect(tracesIn([textFile('project', encodeProject(bench.project)), asFile('notes', notes)])).toEqual([]);
});

test('a project saved with names opens whole, and no byte of any export names anyone', async () => {
  const bench = testWorkbench();
  await bench.store.open(fromRoot('test/fixtures/projects/version-1-names.blafe'));
  expect(await bench.call('ratings.overview')).toMatchObject({
    ratings: 72,
    participants: 6,
    imports: [{ own: 48 }, { own: 24 }],
  });
  expect((await bench.call('ratings.screening')).kept).toBe(60);
  expect((await bench.call('regression.result')).outOfDate).toBeUndefined();

  const exports = [asFile('paper', await readPaper(bench, true)), await bench.call('paper.archive')];
  for (const format of ['csv', 'xlsx', 'docx', 'tex']) exports.push(await bench.call('ratings.export', { format }));
  expect(tracesIn(exports, [bench.sections.responses.salt])).toEqual([]);

  expect(tracesIn([await bench.call('project.download')])).toEqual([]);

  const table = await bench.call('ratings.formerIds');
  expect(String(Buffer.from(table.bytes))).toContain(`Quillon Vantry,${bench.sections.responses.participants[0]}`);
  await bench.call('ratings.importFiles', { files: [textFile('again.csv', long)] });
  expect(bench.sections.responses.participants).toHaveLength(6);
  await bench.call('ratings.removeImport', { index: 0 });
  expect(await bench.call('ratings.overview')).toMatchObject({ ratings: 24, participants: 2 });
  await bench.call('ratings.forgetIds');
  expect(tracesIn([textFile('project', encodeProject(bench.project))])).toEqual([]);
});

test('on the command line, codes depend on the installation, and their table is a file apart', () => {
  const [home, table] = [scratchFolder(), join(scratchFolder(), 'ids.csv')];
  const run = (flags, options) => blafe(['ratings', '-', ...flags], { input: long, ...options });
  const { stdout, stderr } = run(['--codes', table], { home });
  expect(tracesIn([textFile('output', stdout + stderr)])).toEqual([]);
  expect(readFileSync(table, 'utf8')).toContain(`Quillon Vantry,${stdout.split('\n')[1].split(',')[0]}`);
  expect(run([], { home }).stdout).toBe(stdout);
  expect(run([]).stdout).not.toBe(stdout);
  expect(run(['--salt', 'key'], { home }).stdout).toContain(codeFor(IDS[0], 'key'));
  if (process.platform !== 'win32') expect(statSync(join(home, 'settings/participant-key')).mode & 0o77).toBe(0);
});

test.each([{ keep: ['Interviewer', 'recorded_by'] }, { group: 'Interviewer' }, {}])(
  'the names of those who ran a study become codes, with %j',
  async (choices) => {
    const rows = [1, 2, 3, 4, 5, 6].flatMap((who) =>
      trialsOf(who).map((trial, item) => [
        ...[`p${who}`, ...trial, ['Odalys', 'Fenwick'][who % 2]],
        ...[['Quillon', 'Marisabel'][item % 2], ['Ysolde Pendrake', 'Male Voice'][item % 2]],
      ]),
    );
    const text = csv([['participant', 'word', 'rating', 'Interviewer', 'recorded_by', 'speaker'], ...rows]);
    const { responses } = await imported(text, choices);
    expect(JSON.stringify(responses)).not.toMatch(/Odalys|Fenwick|Quillon|Marisabel|Pendrake/);
    const { trials, items } = responses;
    for (const { values } of [...trials.columns, ...items.columns]) expect(new Set(values).size).toBe(2);
    if (!choices.keep) expect(items.columns[0].values).toContain('Male Voice');
  },
);

test('a preview that is left out is no participant whose id became a code', async () => {
  const bench = testWorkbench();
  const files = [fileAt(`${SAMPLES}/qualtrics-numeric.csv`)];
  expect((await bench.call('ratings.importFiles', { files })).coded).toBe(0);
  expect((await bench.call('ratings.importFiles', { files, choices: { putBack: ['preview'] } })).coded).toBe(1);
});
