import { expect, test } from 'vitest';
import { FileQuestion } from '../../../../src/shared/errors';
import { textFile } from '../../../support/folders';
import { imported, lines } from '../../../support/ratings';
import { testWorkbench } from '../../../support/workbench';

const WORDS = ['blafe', 'drell', 'vrim', 'tweg'];
const SOUNDS = ['bleɪf', 'dɹɛl', 'vɹɪm', 'twɛɡ'];
const ratings = textFile(
  'results.csv',
  lines(
    'participant,word,rating',
    ...[1, 2, 3].flatMap((who) => WORDS.map((word, at) => `p${who},${word},${1 + ((who + 2 * at) % 7)}`)),
  ),
);
const beside = (headings, cellsAt, words = WORDS) =>
  textFile(
    'more.csv',
    lines(`word,ipa,${headings}`, ...words.map((word, at) => [word, SOUNDS[at], cellsAt(at)].join())),
  );
const items = beside('onset,length', (at) => [at === 2 ? 'illegal' : 'legal', 4]);

test('an items file dropped with the results describes their items, in the page and on the command line', async () => {
  const bench = testWorkbench();
  const { id, batches } = await bench.call('ratings.upload', { files: [items, ratings] });
  expect(batches.map(({ source }) => source)).toEqual(['results.csv']);
  await bench.call('ratings.import', { upload: id, batch: 0, choices: {}, replace: false });
  for (const { responses } of [bench.sections, await imported([items, ratings])]) {
    expect(responses.trials.rating).toHaveLength(12);
    expect(responses.items.transcription).toEqual(SOUNDS);
    expect(responses.items.columns).toContainEqual({ name: 'onset', values: ['legal', 'legal', 'illegal', 'legal'] });
  }
});

test('a table about other items is passed over by name', async () => {
  const { rows, notes } = await imported([ratings, beside('onset', () => 'legal', ['aa', 'bb', 'cc', 'dd'])]);
  expect(rows).toHaveLength(12);
  expect(notes).toContain('Passed over: more.csv: No column names the rated items');
});

test('the preview says so before the import', async () => {
  const bench = testWorkbench();
  const files = [ratings, beside('onset', () => 'legal', ['aa', 'bb', 'cc', 'dd'])];
  const { id } = await bench.call('ratings.upload', { files });
  const { notices } = await bench.call('ratings.preview', { upload: id });
  expect(notices.join(' ')).toContain('Passed over: more.csv');
});

test('an unclear decimal mark in the items file is asked about', async () => {
  const files = [ratings, beside('frequency', (at) => `"${at + 1},234"`)];
  await expect(testWorkbench().call('ratings.upload', { files })).rejects.toBeInstanceOf(FileQuestion);
  await expect(imported(files)).rejects.toBeInstanceOf(FileQuestion);
});

test('transcribed words with a column for each rater are still responses', async () => {
  const { rows } = await imported([ratings, beside('Anna,Ben,Cora', (at) => [1 + at, 7 - at, 2 + at])]);
  expect(rows).toHaveLength(24);
});
